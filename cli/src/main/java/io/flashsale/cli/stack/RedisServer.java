package io.flashsale.cli.stack;

import io.flashsale.cli.Home;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

record RedisServer(Plan plan, Path cache) implements Part {
    static final String NAME = "redis";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Integer> ports() {
        return List.of(plan.ports().redis());
    }

    @Override
    public ProcessBuilder prepare(Daemon daemon) throws IOException, InterruptedException {
        Path config = daemon.home().config("redis.conf");
        Home.writePrivately(
                config, Templates.fill("redis.conf", Ports.HOST, plan.ports().redis(), plan.redisPassword()));
        String program = ServerPackage.REDIS.locate(cache).toString();
        return Executables.withoutSettings(
                List.of(program, config.toString(), "--dir", daemon.folder().toString()));
    }

    /** The refusal of a client without a password is answer enough. */
    @Override
    public boolean isReady() {
        return Probes.answers(plan.ports().redis(), "PING\r\n", 1);
    }
}
