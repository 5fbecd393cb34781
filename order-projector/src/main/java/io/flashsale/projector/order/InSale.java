package io.flashsale.projector.order;

/** An item or a shopper, named within a sale. The natural order is the one in which item rows are locked. */
public record InSale(String sale, String name) implements Comparable<InSale> {
    @Override
    public int compareTo(InSale other) {
        int bySale = sale.compareTo(other.sale);
        return bySale != 0 ? bySale : name.compareTo(other.name);
    }
}
