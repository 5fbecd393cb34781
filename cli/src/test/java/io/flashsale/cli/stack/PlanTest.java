package io.flashsale.cli.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flashsale.cli.Failure;
import io.flashsale.cli.Setting;
import io.flashsale.cli.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanTest {
    @TempDir
    Path folder;

    @Test
    void aHomeRemembersItsPortSecretsAndExternalServers() throws IOException {
        Plan first = up(Map.of("FLASHSALE_PORT", "9000", "FLASHSALE_KAFKA", "kafka.example:9092"));

        Plan second = up(Map.of());

        assertThat(second.firstDifferenceFrom(first)).isEmpty();
        assertThat(second.get(Setting.ADMIN_URL)).isEqualTo("http://127.0.0.1:9001");
        assertThat(second.owns(Setting.KAFKA)).isFalse();
        assertThat(second.owns(Setting.REDIS_URL)).isTrue();
    }

    @Test
    void serversStayTheHomesOwnInAShellThatExportedItsSettingsAndThenChangedThePort() throws IOException {
        Plan first = up(Map.of());
        var exported = new HashMap<String, String>();
        Arrays.stream(Setting.values()).forEach(setting -> exported.put(setting.variable(), first.get(setting)));
        exported.put("FLASHSALE_PORT", "9000");

        Plan moved = up(exported);

        assertThat(Plan.SERVERS).allMatch(moved::owns);
        assertThat(moved.get(Setting.KAFKA)).isEqualTo("127.0.0.1:9015");
        assertThat(up(exported).firstDifferenceFrom(moved)).isEmpty();
    }

    @Test
    void noSecretHasADefault() {
        Plan one = Plan.next(settings(Map.of()));
        Plan other = Plan.next(settings(Map.of()));

        assertThat(Setting.values())
                .filteredOn(setting -> one.get(setting).equals(other.get(setting)))
                .containsExactly(Setting.PORT, Setting.SHOP_URL, Setting.ADMIN_URL, Setting.KAFKA);
    }

    @Test
    void generatedValuesArePrintedWithoutQuotesAndAUsersOwnSurviveAShell() throws Exception {
        Plan plan = up(Map.of());
        String awkward = "it's a&b $HOME `x` \\";

        assertThat(Setting.values())
                .allMatch(setting -> EnvCommand.line("X", plan.get(setting)).equals("X=" + plan.get(setting)));
        assertThat(Executables.output("sh", "-c", EnvCommand.line("X", awkward) + "; printf %s \"$X\""))
                .isEqualTo(awkward);
    }

    @Test
    void aUsersOwnSecretIsStoredExactlyAndForTheOwnerAlone() throws IOException {
        String secret = " spaces, a \\ and ünïcode = # : ";
        up(Map.of("FLASHSALE_JWT_SECRET", secret));

        Settings later = settings(Map.of());

        assertThat(later.require(Setting.JWT_SECRET)).isEqualTo(secret);
        assertThat(Files.getPosixFilePermissions(later.home().settingsFile()))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aPortWithNoRoomForTheStackIsRefusedByName() {
        for (String port : List.of("0", "-1", "65517", "80a", "99999999999")) {
            assertThatThrownBy(() -> Plan.next(settings(Map.of("FLASHSALE_PORT", port))))
                    .isInstanceOf(Failure.class)
                    .hasMessageContaining("FLASHSALE_PORT");
        }
    }

    @Test
    void theLargestStackUsesDistinctPortsWithinTwentyOfTheShops() {
        Settings settings = settings(Map.of());
        List<Part> parts = new LocalStack(settings).parts(Plan.next(settings).withIngresses(Ports.MAX_INGRESSES));

        assertThat(parts.stream().flatMap(part -> part.ports().stream()))
                .hasSize(17)
                .doesNotHaveDuplicates()
                .allMatch(port -> port >= 8080 && port < 8100);
    }

    @Test
    void theIngressIsGivenNothingOfTheBackOffice() {
        assertThat(Service.ingress(Plan.next(settings(Map.of())), 1).environment())
                .containsKey("FLASHSALE_JWT_SECRET")
                .doesNotContainKeys("FLASHSALE_MYSQL_URL", "FLASHSALE_ADMIN_TOKEN", "FLASHSALE_WEBHOOK_SECRET");
    }

    private Plan up(Map<String, String> environment) throws IOException {
        Settings settings = settings(environment);
        Plan plan = Plan.next(settings);
        plan.storeIn(settings.home());
        return plan;
    }

    private Settings settings(Map<String, String> environment) {
        var withHome = new HashMap<>(environment);
        withHome.put("FLASHSALE_HOME", folder.toString());
        return new Settings(withHome);
    }
}
