package io.flashsale.cli.bench;

/** One measurement. A new one is a class like {@link SoldOut} and a line in {@link Scenarios}. */
interface Scenario {
    void run(Bench bench, Figures figures) throws Exception;
}
