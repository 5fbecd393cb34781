package io.flashsale.projector.itemimport;

import io.flashsale.events.Fields;
import io.flashsale.events.InvalidField;
import io.flashsale.events.Limits;
import io.flashsale.events.SaleDefined.Item;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The items in a spreadsheet's CSV. Any problem is an {@link InvalidField} that names its row. */
public final class ItemFile {
    private static final List<String> COLUMNS = List.of("sku", "title", "price", "stock");

    /** How exports, ours among them, keep the zeros of 042. */
    private static final Pattern KEPT_AS_TEXT = Pattern.compile("=\"([^\"]*)\"");

    private static final Pattern ROUNDED = Pattern.compile("[0-9](?:[.,][0-9]+)?E\\+[0-9]+");
    private static final Pattern BRACKETED_CODE = Pattern.compile("[(\\[]([A-Z]{3})[)\\]]$");

    private final Sheet sheet;
    private final String decimalMark;

    /** @param decimalMark {@code point}, {@code comma}, or empty to take either */
    public ItemFile(byte[] content, Charset encoding, String decimalMark) {
        this.sheet = new Sheet(content, encoding, COLUMNS);
        this.decimalMark = decimalMark;
    }

    /** The items, without pictures. */
    public List<Item> items(Currency currency) {
        requireHeaderIn(currency);
        Numbers numbers = new Numbers(currency, decimalMark, sheet.isCommaSeparated());
        List<Item> items = new ArrayList<>();
        Map<String, Long> rowOfSku = new HashMap<>();
        sheet.forEachRow(row -> {
            Fields.require(items.size() < Limits.ITEMS, "file", "has more than " + Limits.ITEMS + " items");
            requireAligned(row);
            try {
                Item item = new Item(
                        sku(cell(row, "sku")),
                        cell(row, "title"),
                        numbers.priceMinor(cell(row, "price")),
                        numbers.stock(cell(row, "stock")),
                        null);
                Long first = rowOfSku.putIfAbsent(item.sku(), row.number());
                Fields.require(first == null, "sku", "\"" + item.sku() + "\" is also in row " + first);
                items.add(item);
            } catch (InvalidField e) {
                throw new InvalidField("row " + row.number() + ": " + e.field(), e.problem());
            }
        });
        Fields.require(!items.isEmpty(), "file", "has no items below its header");
        return items;
    }

    private void requireHeaderIn(Currency currency) {
        Matcher code = BRACKETED_CODE.matcher(sheet.header().cell(sheet.column("price")));
        if (code.find() && !code.group(1).equals(currency.getCurrencyCode())) {
            throw new InvalidField(
                    "row " + sheet.header().number(),
                    "gives prices in " + code.group(1) + ", but the sale is in " + currency);
        }
    }

    /** An unquoted 12,50 shifts the cells after it, and would read as a price of 12 and a stock of 50. */
    private void requireAligned(Sheet.Row row) {
        List<String> names = sheet.header().cells();
        int named = names.size();
        while (names.get(named - 1).isEmpty()) {
            named--;
        }
        boolean spills = row.cells().stream().skip(named).anyMatch(cell -> !cell.isEmpty());
        // If the last column may be blank, a shift shows only in the number of cells.
        boolean mayHideShift =
                named - 1 > COLUMNS.stream().mapToInt(sheet::column).max().orElseThrow();
        Fields.require(
                !spills && !(mayHideShift && row.cells().size() > names.size()),
                "row " + row.number(),
                "has more cells than the header. Put quotes around a value that holds the delimiter");
    }

    private String cell(Sheet.Row row, String column) {
        String cell = row.cell(sheet.column(column));
        Fields.require(!cell.isEmpty(), column, "is empty");
        Matcher text = KEPT_AS_TEXT.matcher(cell);
        return text.matches() ? text.group(1) : cell;
    }

    private static String sku(String cell) {
        if (ROUNDED.matcher(cell).matches()) {
            throw new InvalidField(
                    "sku", "\"" + cell + "\" is a long number that the spreadsheet rounded. Format the column as text");
        }
        return cell;
    }
}
