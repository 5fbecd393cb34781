package io.flashsale.projector.sale;

/** A version of a sale has fewer units of an item than its orders take. */
public final class StockTaken extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String sku;

    StockTaken(String sku) {
        super("orders take more of \"" + sku + "\" than the new stock");
        this.sku = sku;
    }

    public String sku() {
        return sku;
    }
}
