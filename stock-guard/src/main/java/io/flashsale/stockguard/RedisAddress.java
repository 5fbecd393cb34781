package io.flashsale.stockguard;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.HostAndPort;

/**
 * What FLASHSALE_REDIS_URL says. {@code rediss} in place of {@code redis} adds TLS to each form:
 *
 * <pre>
 * redis://user:password@host:port/database
 * redis-cluster://user:password@host:port,host:port
 * redis-sentinel://user:password@host:port,host:port/primary/database?sentinelUser=…&amp;sentinelPassword=…
 * </pre>
 *
 * @param primary the name by which the sentinels know the primary; empty for the other kinds
 */
record RedisAddress(
        Kind kind,
        boolean tls,
        List<HostAndPort> nodes,
        Login login,
        String primary,
        int database,
        Login sentinelLogin) {

    enum Kind {
        SINGLE,
        CLUSTER,
        SENTINEL
    }

    record Login(@Nullable String user, @Nullable String password) {
        static final Login NONE = new Login(null, null);

        @Override
        public String toString() {
            return "Login[" + user + "]";
        }
    }

    private static final Pattern URL = Pattern.compile("(?<scheme>rediss?)(?<kind>-cluster|-sentinel)?://"
            + "(?:(?<login>[^/?]*)@)?(?<nodes>[^/?]+)/?(?<path>[^?]*)(?:\\?(?<query>.*))?");
    private static final Pattern NODE =
            Pattern.compile("(?:\\[(?<v6>[\\p{XDigit}:]+)]|(?<host>[\\w.-]+))(?::(?<port>[0-9]{1,5}))?");
    private static final int REDIS_PORT = 6379;
    private static final int SENTINEL_PORT = 26_379;

    /** A complaint never quotes the URL, which may hold a password. */
    static RedisAddress parse(String url) {
        Matcher parts = URL.matcher(url);
        require(parts.matches(), "must start with redis://, redis-cluster:// or redis-sentinel://, or rediss for TLS");
        String suffix = parts.group("kind");
        Kind kind = suffix == null ? Kind.SINGLE : suffix.equals("-cluster") ? Kind.CLUSTER : Kind.SENTINEL;
        List<HostAndPort> nodes = Arrays.stream(parts.group("nodes").split(",", -1))
                .map(node -> node(node, kind == Kind.SENTINEL ? SENTINEL_PORT : REDIS_PORT))
                .toList();
        require(
                kind != Kind.SINGLE || nodes.size() == 1,
                "names several servers, so it must start with redis-cluster:// or redis-sentinel://");
        String primary = "";
        String database = parts.group("path");
        if (kind == Kind.SENTINEL) {
            String[] nameAndDatabase = database.split("/", 2);
            primary = decode(nameAndDatabase[0]);
            database = nameAndDatabase.length == 2 ? nameAndDatabase[1] : "";
            require(!primary.isEmpty(), "must name the primary after the sentinels, as in …:26379/mymaster");
        }
        require(database.matches(kind == Kind.CLUSTER ? "0?" : "[0-9]{0,5}"), "has a path that names no database");
        return new RedisAddress(
                kind,
                parts.group("scheme").equals("rediss"),
                nodes,
                login(parts.group("login")),
                primary,
                database.isEmpty() ? 0 : Integer.parseInt(database),
                sentinelLogin(parts.group("query"), kind));
    }

    private static HostAndPort node(String text, int usualPort) {
        Matcher node = NODE.matcher(text);
        require(node.matches(), "must list its servers as host:port; percent-encode any / or ? in the password");
        int port = node.group("port") == null ? usualPort : Integer.parseInt(node.group("port"));
        require(port >= 1 && port <= 65_535, "has a port that is not from 1 to 65535");
        return new HostAndPort(node.group("host") == null ? node.group("v6") : node.group("host"), port);
    }

    /** As for redis-cli, a login without a colon is a password. */
    private static Login login(@Nullable String text) {
        if (text == null) {
            return Login.NONE;
        }
        int colon = text.indexOf(':');
        return new Login(colon > 0 ? decode(text.substring(0, colon)) : null, decode(text.substring(colon + 1)));
    }

    private static Login sentinelLogin(@Nullable String query, Kind kind) {
        Login login = Login.NONE;
        for (String option : query == null ? new String[0] : query.split("&", -1)) {
            require(
                    kind == Kind.SENTINEL && option.matches("sentinel(User|Password)=.+"),
                    "takes no options but sentinelUser and sentinelPassword, for redis-sentinel://");
            String value = decode(option.substring(option.indexOf('=') + 1));
            login = option.startsWith("sentinelUser")
                    ? new Login(value, login.password())
                    : new Login(login.user(), value);
        }
        return login;
    }

    /** In a URL, unlike in a form, a plus is a plus. */
    private static String decode(String text) {
        return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new IllegalArgumentException("FLASHSALE_REDIS_URL " + problem);
        }
    }
}
