package io.flashsale.system.deployment;

import io.flashsale.system.harness.Checkout;
import io.flashsale.system.harness.Json;
import io.flashsale.system.harness.Outcome;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** docker-compose.yml, as Compose itself reads it. */
record Compose(JsonNode services) {
    static Compose withNewSecrets(Path folder) {
        Path secrets = folder.resolve("secrets.env");
        String script = Checkout.ROOT.resolve("scripts/compose-secrets").toString();
        Outcome.of(new ProcessBuilder(script, secrets.toString())).succeeded();
        return new Compose(Json.read(read(secrets).succeeded().out()).required("services"));
    }

    static Outcome read(Path secrets) {
        var command = new ProcessBuilder(
                        "docker-compose", "--env-file", secrets.toString(), "config", "--format", "json")
                .directory(Checkout.ROOT.toFile());
        command.environment().keySet().removeIf(name -> name.startsWith("FLASHSALE_"));
        return Outcome.of(command);
    }

    Map<String, String> environment(String service) {
        Map<String, String> environment = new TreeMap<>();
        services.required(service)
                .required("environment")
                .forEachEntry((name, value) -> environment.put(name, value.asString()));
        return environment;
    }
}
