package io.flashsale.cli.stack;

import io.flashsale.cli.Failure;
import picocli.CommandLine.Command;

/** A checkout's launcher runs the tests itself, so this only gives the command its help and its refusal elsewhere. */
@Command(name = "test", description = "In a checkout: install what the tests need, and run every check.")
public final class TestCommand implements Runnable {
    @Override
    public void run() {
        throw new Failure("The tests need the sources", "Run `./flashsale test` in a checkout");
    }
}
