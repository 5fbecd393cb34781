package io.flashsale.cli.stack;

import io.flashsale.cli.BackOffice;
import io.flashsale.cli.Failure;
import io.flashsale.cli.Home;
import io.flashsale.cli.Progress;
import io.flashsale.cli.Setting;
import io.flashsale.cli.Settings;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "up", description = "Start whatever of the local stack is not running, and wait until it can sell.")
public final class UpCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(names = "--no-demo", description = "Do not add the demo sale at the first start.")
    boolean noDemo;

    @Option(
            names = "--ingress",
            paramLabel = "N",
            description = "How many ingress instances to run, 1 to 6 (default: as last time, at first 1).")
    @Nullable
    Integer ingresses;

    @Option(
            names = "--projectors",
            paramLabel = "N",
            description = "How many projectors to run, 1 to 3 (default: as last time, at first 1).")
    @Nullable
    Integer projectors;

    @Override
    public Integer call() throws IOException, InterruptedException {
        requireCount("--ingress", ingresses, Ports.MAX_INGRESSES);
        requireCount("--projectors", projectors, Ports.MAX_PROJECTORS);
        var stack = new LocalStack(Settings.load());
        try (var progress = new Progress()) {
            stack.exclusively(() -> start(stack, plan(stack), progress));
        }
        printUrls(stack.settings().home());
        return 0;
    }

    private static void requireCount(String option, @Nullable Integer count, int most) {
        if (count != null && (count < 1 || count > most)) {
            throw new Failure(option + " is " + count, "Use 1 to " + most);
        }
    }

    private Plan plan(LocalStack stack) {
        Plan plan = Plan.next(stack.settings());
        if (stack.isAnyRunning()) {
            Optional<Setting> changed =
                    plan.firstDifferenceFrom(Plan.stored(stack.settings().home()));
            if (changed.isPresent()) {
                throw new Failure(
                        "The stack is running with another " + changed.get().variable(),
                        "Run `flashsale down` first, or unset it");
            }
        }
        plan = noDemo ? plan.withoutDemoDue() : plan;
        plan = projectors == null ? plan : plan.withProjectors(projectors);
        return ingresses == null ? plan : plan.withIngresses(ingresses);
    }

    private static void start(LocalStack stack, Plan plan, Progress progress) throws IOException, InterruptedException {
        Home home = stack.settings().home();
        var startup = new Startup(stack, stack.parts(plan));
        ExternalServers.requireReachable(plan, home);
        startup.requireFreePorts();
        plan.storeIn(home);
        stack.stopSurplus(plan);
        startup.run(progress);
        if (plan.isDemoDue()) {
            progress.show("Adding the demo sale...");
            addDemoSale(plan);
            plan.withoutDemoDue().storeIn(home);
        }
    }

    private static void addDemoSale(Plan plan) throws IOException {
        Instant start = Instant.now().truncatedTo(ChronoUnit.MINUTES);
        new BackOffice(URI.create(plan.get(Setting.ADMIN_URL)), plan.get(Setting.ADMIN_TOKEN))
                .put(
                        BackOffice.salePath("demo"),
                        Templates.fill("demo-sale.json", start, start.plus(Duration.ofDays(365))));
    }

    private void printUrls(Home home) {
        Plan plan = Plan.stored(home);
        PrintWriter out = spec.commandLine().getOut();
        for (int instance = 1; instance <= plan.ingresses(); instance++) {
            out.println("Shop         " + Ports.url(plan.ports().ingress(instance)));
        }
        out.println("Console      " + plan.get(Setting.ADMIN_URL)
                + "  (`flashsale console` prints a link that signs you in)");
        out.println("Back office  " + plan.get(Setting.ADMIN_URL) + "/api/admin  (`flashsale env` prints its token)");
        out.println("Home         " + home.root());
    }
}
