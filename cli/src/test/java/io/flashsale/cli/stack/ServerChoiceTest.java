package io.flashsale.cli.stack;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ServerChoiceTest {
    @Test
    void aRedisOnThePathMustBeSevenTwoOrLater() {
        assertThat(List.of("6.2.14", "7.0.15", "7.2.0", "7.10.1", "10.0.0"))
                .filteredOn(version -> ServerPackage.REDIS.isSuitable("Redis server v=" + version + " sha=0:0"))
                .containsExactly("7.2.0", "7.10.1", "10.0.0");
    }

    @Test
    void aMysqlOnThePathMustBeEightFourOrLaterAndNotMariaDb() {
        assertThat(List.of("8.0.39", "8.4.2", "9.1.0", "10.11.6-MariaDB-0+deb12u1"))
                .filteredOn(version -> ServerPackage.MYSQL.isSuitable("mysqld  Ver " + version + " for Linux"))
                .containsExactly("8.4.2", "9.1.0");
    }

    @Test
    void anExternalServersAddressesAreReadWithoutItsPassword() {
        assertThat(addresses("a.example:9092, [::1]:9093")).containsExactly("a.example:9092", "[::1]:9093");
        assertThat(addresses("rediss://:p@ss@cache:6380/0")).containsExactly("cache:6380");
        assertThat(addresses("jdbc:mysql://db:3306/shop?user=me@db&password=x:1"))
                .containsExactly("db:3306");
        assertThat(addresses("jdbc:mysql://me:1234@db/shop")).isEmpty();
    }

    private static Stream<String> addresses(String setting) {
        return ExternalServers.addresses(setting).stream().map(URI::getAuthority);
    }
}
