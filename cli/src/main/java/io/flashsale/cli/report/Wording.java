package io.flashsale.cli.report;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Currency;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A report's figures as text: money in the sale's currency, and times in its zone. */
record Wording(Currency currency, ZoneId zone) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm:ss", Locale.ENGLISH);

    static Wording of(String currency, @Nullable String timeZone) {
        return new Wording(Currency.getInstance(currency), ZoneId.of(timeZone == null ? "UTC" : timeZone));
    }

    static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    static String rate(double perSecond) {
        return String.format(Locale.ROOT, perSecond < 10 && perSecond % 1 != 0 ? "%.2g/s" : "%,.0f/s", perSecond);
    }

    static String percent(@Nullable Double share) {
        return share == null ? "n/a" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    static String duration(long millis) {
        Duration time = Duration.ofMillis(millis);
        if (time.toMinutes() == 0) {
            return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString() + " s";
        }
        if (time.toHours() == 0) {
            return time.toMinutes() + " min" + rest(time.toSecondsPart(), "s");
        }
        return time.toDays() == 0
                ? time.toHours() + " h" + rest(time.toMinutesPart(), "min")
                : time.toDays() + " d" + rest(time.toHoursPart(), "h");
    }

    static String sellOut(@Nullable Long afterMillis) {
        return afterMillis == null ? "not sold out" : duration(afterMillis);
    }

    String money(long minor) {
        int decimals = currency.getDefaultFractionDigits();
        return String.format(Locale.ROOT, "%,." + decimals + "f %s", BigDecimal.valueOf(minor, decimals), currency);
    }

    String time(Instant time) {
        return TIME.format(time.atZone(zone));
    }

    private static String rest(int amount, String unit) {
        return amount == 0 ? "" : " " + amount + " " + unit;
    }
}
