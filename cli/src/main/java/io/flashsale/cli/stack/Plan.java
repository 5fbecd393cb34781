package io.flashsale.cli.stack;

import io.flashsale.cli.Failure;
import io.flashsale.cli.Home;
import io.flashsale.cli.Setting;
import io.flashsale.cli.Settings;
import io.flashsale.events.KafkaClientFile;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/** A home's stack as it is, or is about to be: its ports, its secrets and which servers are its own. */
final class Plan {
    private static final String DEFAULT_PORT = "8080";
    private static final String INGRESSES = "ingresses";
    private static final String PROJECTORS = "projectors";
    private static final String OWN_URLS = "ownUrls";
    private static final String DEMO_DUE = "demoDue";
    private static final String REDIS_PASSWORD = "redisPassword";
    private static final String MYSQL_PASSWORD = "mysqlPassword";
    static final List<Setting> SERVERS = List.of(Setting.KAFKA, Setting.REDIS_URL, Setting.MYSQL_URL);
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Map<String, String> values;

    private Plan(Map<String, String> values) {
        this.values = Map.copyOf(values);
    }

    /** What the home's last {@code up} ran. */
    static Plan stored(Home home) {
        Map<String, String> stored = home.stored();
        if (stored.isEmpty()) {
            throw new Failure("No stack was started in " + home.root(), "Run `flashsale up`, or set FLASHSALE_HOME");
        }
        return new Plan(stored);
    }

    /** The environment over what is stored, with whatever is still missing generated. */
    static Plan next(Settings settings) {
        Map<String, String> stored = settings.home().stored();
        var values = new HashMap<>(stored);
        Ports ports = Ports.parse(settings.find(Setting.PORT).orElse(DEFAULT_PORT));
        values.put(Setting.PORT.variable(), Integer.toString(ports.shop()));
        values.put(Setting.SHOP_URL.variable(), Ports.url(ports.shop()));
        values.put(Setting.ADMIN_URL.variable(), Ports.url(ports.backOffice()));
        values.putIfAbsent(INGRESSES, "1");
        values.putIfAbsent(DEMO_DUE, "true");
        values.putIfAbsent(REDIS_PASSWORD, secret());
        values.putIfAbsent(MYSQL_PASSWORD, secret());
        for (Setting setting :
                List.of(Setting.ADMIN_TOKEN, Setting.ANALYST_TOKEN, Setting.JWT_SECRET, Setting.SIGNING_SECRET)) {
            values.put(setting.variable(), settings.find(setting).orElseGet(Plan::secret));
        }
        for (Setting setting : List.of(Setting.PAYMENT_SECRET, Setting.WEBHOOK_SECRET)) {
            values.put(setting.variable(), settings.find(setting).orElseGet(Plan::webhookSecret));
        }
        var plan = new Plan(values);
        // A shell that exported `flashsale env` names the home's own servers, perhaps on a port that it has since left.
        var ownUrls = new TreeSet<>(List.of(stored.getOrDefault(OWN_URLS, "").split(" ", -1)));
        for (Setting server : SERVERS) {
            Optional<String> external = settings.find(server).filter(url -> !ownUrls.contains(url));
            values.put(server.variable(), external.orElseGet(() -> plan.ownUrl(server)));
            ownUrls.add(plan.ownUrl(server));
        }
        values.remove(KafkaClientFile.SETTING);
        if (!new Plan(values).owns(Setting.KAFKA)) {
            settings.kafkaConfig().ifPresent(file -> values.put(KafkaClientFile.SETTING, file.toString()));
        }
        values.put(OWN_URLS, String.join(" ", ownUrls).strip());
        return new Plan(values);
    }

    void storeIn(Home home) throws IOException {
        home.store(values);
    }

    Plan withIngresses(int count) {
        return with(INGRESSES, Integer.toString(count));
    }

    Plan withProjectors(int count) {
        return with(PROJECTORS, Integer.toString(count));
    }

    Plan withoutDemoDue() {
        return with(DEMO_DUE, "false");
    }

    String get(Setting setting) {
        return value(setting.variable());
    }

    Ports ports() {
        return Ports.parse(get(Setting.PORT));
    }

    int ingresses() {
        return Integer.parseInt(value(INGRESSES));
    }

    int projectors() {
        return Integer.parseInt(values.getOrDefault(PROJECTORS, "1"));
    }

    /** The file of client properties for the user's Kafka, or an empty text. */
    String kafkaConfig() {
        return values.getOrDefault(KafkaClientFile.SETTING, "");
    }

    boolean isDemoDue() {
        return Boolean.parseBoolean(value(DEMO_DUE));
    }

    String redisPassword() {
        return value(REDIS_PASSWORD);
    }

    String mysqlPassword() {
        return value(MYSQL_PASSWORD);
    }

    boolean owns(Setting server) {
        return get(server).equals(ownUrl(server));
    }

    Optional<Setting> firstDifferenceFrom(Plan other) {
        return Arrays.stream(Setting.values())
                .filter(setting -> !get(setting).equals(other.get(setting)))
                .findFirst();
    }

    private String ownUrl(Setting server) {
        return switch (server) {
            case KAFKA -> Ports.address(ports().kafka());
            case REDIS_URL -> "redis://default:" + redisPassword() + "@" + Ports.address(ports().redis());
            case MYSQL_URL ->
                "jdbc:mysql://flashsale:" + mysqlPassword() + "@" + Ports.address(ports().mysql()) + "/flashsale";
            default -> throw new IllegalArgumentException(server + " is not a server");
        };
    }

    private Plan with(String name, String value) {
        var changed = new HashMap<>(values);
        changed.put(name, value);
        return new Plan(changed);
    }

    private String value(String name) {
        String value = values.get(name);
        if (value == null) {
            throw new Failure("The home's settings.properties lacks " + name, "Put that line back");
        }
        return value;
    }

    private static String secret() {
        return HexFormat.of().formatHex(randomBytes());
    }

    private static String webhookSecret() {
        return "whsec_" + Base64.getEncoder().encodeToString(randomBytes());
    }

    /** A multiple of three, so that Base64 needs no padding. */
    private static byte[] randomBytes() {
        byte[] bytes = new byte[24];
        RANDOM.nextBytes(bytes);
        return bytes;
    }
}
