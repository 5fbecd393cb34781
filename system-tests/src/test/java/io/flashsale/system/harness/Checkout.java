package io.flashsale.system.harness;

import java.nio.file.Path;

/** Where things are in the checkout under test. Surefire runs in this module's folder. */
public final class Checkout {
    public static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    private Checkout() {}

    public static Path target(String module) {
        return ROOT.resolve(module).resolve("target");
    }
}
