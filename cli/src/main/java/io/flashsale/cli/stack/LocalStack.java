package io.flashsale.cli.stack;

import io.flashsale.cli.Progress;
import io.flashsale.cli.Setting;
import io.flashsale.cli.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All the processes that a home may have. */
record LocalStack(Settings settings) {
    private static final List<String> SERVERS = List.of(KafkaBroker.NAME, RedisServer.NAME, MysqlServer.NAME);

    static List<String> names() {
        return Stream.of(SERVERS, projectorsAfter(0), ingressesAfter(0))
                .flatMap(List::stream)
                .toList();
    }

    /** The parts that the plan runs. */
    List<Part> parts(Plan plan) {
        var parts = new ArrayList<Part>();
        if (plan.owns(Setting.KAFKA)) {
            parts.add(new KafkaBroker(plan));
        }
        if (plan.owns(Setting.REDIS_URL)) {
            parts.add(new RedisServer(plan, settings.cache()));
        }
        if (plan.owns(Setting.MYSQL_URL)) {
            parts.add(new MysqlServer(plan, settings.cache()));
        }
        IntStream.rangeClosed(1, plan.projectors())
                .forEach(instance -> parts.add(Service.projector(plan, settings, instance)));
        IntStream.rangeClosed(1, plan.ingresses()).forEach(instance -> parts.add(Service.ingress(plan, instance)));
        return parts;
    }

    Daemon daemon(String name) {
        return new Daemon(settings.home(), name);
    }

    boolean isAnyRunning() {
        return daemons(names()).stream().anyMatch(Daemon::isRunning);
    }

    /** Lets one command at a time start or stop processes. */
    void exclusively(Folders.Work work) throws IOException, InterruptedException {
        settings.home().create();
        Folders.whileLocked(settings.home().run("lock"), work);
    }

    void stopSurplus(Plan plan) throws IOException, InterruptedException {
        Daemon.stop(daemons(ingressesAfter(plan.ingresses())));
        Daemon.stop(daemons(projectorsAfter(plan.projectors())));
    }

    /** Stops the services first, so that they can finish what they have accepted. */
    void stop(Progress progress) throws IOException, InterruptedException {
        for (Daemon daemon : daemons(names())) {
            daemon.thaw();
        }
        progress.show("Stopping the services...");
        Daemon.stop(
                daemons(names().stream().filter(name -> !SERVERS.contains(name)).toList()));
        progress.show("Stopping the servers...");
        Daemon.stop(daemons(SERVERS));
    }

    private List<Daemon> daemons(List<String> names) {
        return names.stream().map(this::daemon).toList();
    }

    private static List<String> projectorsAfter(int count) {
        return IntStream.rangeClosed(count + 1, Ports.MAX_PROJECTORS)
                .mapToObj(Service::projectorName)
                .toList();
    }

    private static List<String> ingressesAfter(int count) {
        return IntStream.rangeClosed(count + 1, Ports.MAX_INGRESSES)
                .mapToObj(Service::ingressName)
                .toList();
    }
}
