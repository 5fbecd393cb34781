package io.flashsale.cli;

import io.flashsale.events.KafkaClientFile;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The environment, over what the home has stored. A command asks only for the settings that it needs. */
public final class Settings {
    private final Map<String, String> environment;

    public Settings(Map<String, String> environment) {
        this.environment = Map.copyOf(environment);
    }

    public static Settings load() {
        return new Settings(System.getenv());
    }

    public Home home() {
        Path root =
                variable("FLASHSALE_HOME").map(Path::of).orElseGet(() -> userFolder("XDG_DATA_HOME", ".local/share"));
        return new Home(root.toAbsolutePath().normalize());
    }

    /** Where installed servers are kept, for all homes. */
    public Path cache() {
        return userFolder("XDG_CACHE_HOME", ".cache").toAbsolutePath();
    }

    public Optional<String> find(Setting setting) {
        return find(setting.variable());
    }

    /** The file of Kafka client properties. Its path is absolute, because the services run in other folders. */
    public Optional<Path> kafkaConfig() {
        return find(KafkaClientFile.SETTING).map(file -> Path.of(file).toAbsolutePath());
    }

    private Optional<String> find(String name) {
        return variable(name).or(() -> Optional.ofNullable(home().stored().get(name)));
    }

    public String require(Setting setting) {
        return find(setting)
                .orElseThrow(() -> new Failure(
                        setting.variable() + " is not set, and no stack was started in " + home().root(),
                        "Set it, or run `flashsale up`"));
    }

    /** A service's base URL, without a slash at its end. */
    public URI requireUrl(Setting setting) {
        return httpUrl(setting.variable(), require(setting));
    }

    /** Like {@link #requireUrl}, for text from the setting or option with this name. */
    public static URI httpUrl(String name, String text) {
        String cause = name + " is not an HTTP URL";
        String cure = "Write it like http://127.0.0.1:8080";
        try {
            var url = new URI(text.strip().replaceFirst("/+$", ""));
            if (url.getHost() == null || !String.valueOf(url.getScheme()).matches("https?")) {
                throw new Failure(cause, cure);
            }
            return url;
        } catch (URISyntaxException e) {
            throw new Failure(cause, cure, e);
        }
    }

    /** A variable of the environment alone. An empty one counts as not set. */
    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
    }

    private Path userFolder(String variable, String usualPlace) {
        Path userHome = Path.of(variable("HOME").orElseGet(() -> System.getProperty("user.home")));
        return variable(variable)
                .map(Path::of)
                .orElseGet(() -> userHome.resolve(usualPlace))
                .resolve("flashsale");
    }
}
