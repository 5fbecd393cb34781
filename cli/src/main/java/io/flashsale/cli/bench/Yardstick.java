package io.flashsale.cli.bench;

import io.flashsale.cli.Failure;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/** How fast this machine is just now: nginx with one worker, giving a fixed 409 to a fixed request. */
final class Yardstick implements Scenario {
    private static final int START_SECONDS = 10;

    @Override
    public void run(Bench bench, Figures figures) throws Exception {
        bench.show("measuring");
        int port = freePort();
        Path config =
                bench.leftovers().unpack("yardstick.conf", text -> text.replace("@PORT@", Integer.toString(port)));
        Process nginx = bench.leftovers()
                .start(new ProcessBuilder(
                        Tool.find("nginx"),
                        "-e",
                        "stderr",
                        "-p",
                        String.valueOf(config.getParent()),
                        "-c",
                        config.toString()));
        Meter meter = new Meter().watch("nginx", awaitWorker(nginx));

        Tally tally = Wrk.fixed(
                        URI.create("http://127.0.0.1:" + port), bench.connections(), bench.seconds(), bench.leftovers())
                .run();

        figures.yardstick(tally.answers(), tally.elapsed());
        figures.costs(tally, meter);
        figures.check(tally.answers() > 0 && tally.refusals() == tally.answers(), "nginx did not refuse every request");
    }

    /** nginx listens before it starts its worker. */
    private static ProcessHandle awaitWorker(Process nginx) throws IOException, InterruptedException {
        Instant giveUp = Instant.now().plusSeconds(START_SECONDS);
        while (nginx.isAlive() && Instant.now().isBefore(giveUp)) {
            Optional<ProcessHandle> worker = nginx.children().findFirst();
            if (worker.isPresent()) {
                return worker.get();
            }
            Thread.sleep(10);
        }
        String reason = nginx.isAlive()
                ? "it has no worker"
                : new String(nginx.getErrorStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        throw new Failure("nginx did not start: " + reason, "Name the other scenarios, to run without the yardstick");
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
