package io.flashsale.cli.stack;

import io.flashsale.cli.Failure;
import io.flashsale.cli.Home;
import io.flashsale.cli.Setting;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The services wait patiently for a server, so without this check a mistyped address would cost minutes. */
final class ExternalServers {
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final Pattern HOST_AND_PORT = Pattern.compile("([\\w.-]+|\\[[\\p{XDigit}:]+]):([1-9][0-9]{0,4})");

    private ExternalServers() {}

    static void requireReachable(Plan plan, Home home) throws InterruptedException {
        for (Setting server : Plan.SERVERS) {
            List<URI> addresses = plan.owns(server) ? List.of() : addresses(plan.get(server));
            if (!addresses.isEmpty()
                    && !Probes.await(PATIENCE, () -> addresses.stream().anyMatch(Probes::accepts))) {
                String where = addresses.stream().map(URI::getAuthority).collect(Collectors.joining(", "));
                throw new Failure(
                        "Nothing answers at " + where + ", which " + server.variable() + " names",
                        "Start that server, or correct the setting (in the environment, or " + home.settingsFile()
                                + ")");
            }
        }
    }

    /** The addresses in a server's setting, without its password. Only those with a port: the rest is the driver's. */
    static List<URI> addresses(String setting) {
        String hosts = setting.replaceFirst("^[\\w:+-]+://", "")
                .replaceFirst("^[^?]*@", "")
                .replaceFirst("[/?].*", "");
        return Arrays.stream(hosts.split(",", -1))
                .map(String::strip)
                .filter(HOST_AND_PORT.asMatchPredicate())
                .map(address -> URI.create("//" + address))
                .filter(address -> address.getHost() != null && address.getPort() <= 65_535)
                .toList();
    }
}
