package io.flashsale.system.harness;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;

/** A checked exception in the harness can only fail the test, so tests and their lambdas need not declare it. */
public final class Unchecked {
    private Unchecked() {}

    public static <T> T get(Callable<T> action) {
        try {
            return action.call();
        } catch (RuntimeException e) {
            throw e;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
