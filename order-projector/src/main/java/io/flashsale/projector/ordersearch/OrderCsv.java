package io.flashsale.projector.ordersearch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toUnmodifiableMap;

import io.flashsale.events.CachedTimes;
import io.flashsale.events.OrderResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Currency;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Rows of a CSV file that a spreadsheet opens unharmed. The file is the {@link #header} and any number of these. */
public final class OrderCsv {
    private static final String HEADER = "id,sale,sku,shopper,quantity,total,totalMinor,currency,status,reason,"
            + "refundDue,withdrawn,version,placedAt,decidedAt,payBy,updatedAt";

    /** Without it, Excel reads the file in the system's legacy code page. */
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@＝＋－＠]");

    /** Excel shows a longer one with an exponent. */
    private static final Pattern HARMLESS_NUMBER = Pattern.compile("0|[1-9][0-9]{0,10}");

    /** What would become a number, date or truth value. It holds no quote, so it cannot leave a string literal. */
    private static final Pattern CONVERTED = Pattern.compile("(?i)true|false|(?=.*[0-9])[0-9.,:/ %$€£¥()+-]*+"
            + "(?:e|[ap]m|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6})?[0-9.,/ +-]*+");

    private static final Map<String, Integer> DECIMALS = Currency.getAvailableCurrencies().stream()
            .collect(toUnmodifiableMap(Currency::getCurrencyCode, Currency::getDefaultFractionDigits));

    /** A format holds a lock while it prints, so threads must not share one. */
    private final CSVFormat format = CSVFormat.RFC4180.builder().get();

    private final StringBuilder rows = new StringBuilder();
    private final Map<String, String> cellsOfSalesAndItems = new HashMap<>();

    public static byte[] header() {
        return (BYTE_ORDER_MARK + HEADER + CSVFormat.RFC4180.getRecordSeparator()).getBytes(UTF_8);
    }

    public void add(OrderResult order) {
        try {
            format.printRecord(
                    rows,
                    order.id(),
                    cellsOfSalesAndItems.computeIfAbsent(order.sale(), OrderCsv::asText),
                    cellsOfSalesAndItems.computeIfAbsent(order.sku(), OrderCsv::asText),
                    asText(order.shopper()),
                    order.quantity(),
                    total(order),
                    order.totalMinor(),
                    order.currency(),
                    order.status().code(),
                    order.reason(),
                    order.refundDue(),
                    order.withdrawn(),
                    order.version(),
                    CachedTimes.format(order.placedAt()),
                    CachedTimes.format(order.decidedAt()),
                    order.payBy() == null ? null : CachedTimes.format(order.payBy()),
                    CachedTimes.format(order.updatedAt()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public byte[] bytes() {
        return rows.toString().getBytes(UTF_8);
    }

    /** A cell that a spreadsheet neither runs nor converts. Quoting alone prevents neither. */
    private static String asText(String value) {
        if (FORMULA.matcher(value).lookingAt()) {
            return "'" + value;
        }
        boolean converted = CONVERTED.matcher(value).matches()
                && !HARMLESS_NUMBER.matcher(value).matches();
        return converted ? "=\"" + value + "\"" : value;
    }

    private static @Nullable String total(OrderResult order) {
        int decimals = DECIMALS.getOrDefault(order.currency(), -1);
        return decimals < 0
                ? null
                : BigDecimal.valueOf(order.totalMinor(), decimals).toPlainString();
    }
}
