package io.flashsale.cli.bench;

import io.flashsale.cli.Failure;
import io.flashsale.cli.Home;
import io.flashsale.cli.Setting;
import io.flashsale.cli.Settings;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The installation under load.
 *
 * @param home where to find its processes, if it is the local stack
 */
record Target(URI shop, Settings settings, Optional<Home> home) {
    /** The shop at this URL, or else the local stack. */
    static Target of(@Nullable String url, Settings settings) {
        return url == null ? local(settings) : at(url, settings);
    }

    /** A shell that is set up for production must not turn a plain {@code bench} against it. */
    private static Target local(Settings settings) {
        Home home = settings.home();
        for (Setting service : List.of(Setting.SHOP_URL, Setting.ADMIN_URL)) {
            if (!settings.require(service).equals(home.stored().get(service.variable()))) {
                throw new Failure(
                        service.variable() + " is not the local stack's",
                        "Unset it, or name the shop to load with --url");
            }
        }
        return new Target(settings.requireUrl(Setting.SHOP_URL), settings, Optional.of(home));
    }

    private static Target at(String url, Settings settings) {
        URI shop = Settings.httpUrl("--url", url);
        return new Target(shop, settings, Optional.empty());
    }
}
