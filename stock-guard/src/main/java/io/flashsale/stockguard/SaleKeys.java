package io.flashsale.stockguard;

import io.flashsale.events.OrderIds;
import java.util.List;

/** The keys of one sale on one shard. All are hashes. */
public record SaleKeys(Shard shard, String tag) {
    public static SaleKeys ofSale(String sale) {
        String tag = OrderIds.saleTag(sale);
        return new SaleKeys(Shard.ALL.get(OrderIds.homeShard(tag)), tag);
    }

    public static SaleKeys ofOrder(String orderId) {
        return new SaleKeys(Shard.ALL.get(OrderIds.shardOf(orderId)), OrderIds.saleTagOf(orderId));
    }

    /** The definition, what scripts need of it, and whether the orders are loaded. */
    public String sale() {
        return key("sale");
    }

    /** Per sku, all units. */
    public String stock() {
        return key("stock");
    }

    /** Per sku, units that are held, paid or withdrawn. */
    public String taken() {
        return key("taken");
    }

    /** Per sku, units that are paid or withdrawn. */
    public String sold() {
        return key("sold");
    }

    /** Per order id, its record. */
    public String orders() {
        return key("orders");
    }

    /** Per shopper, the units they own and their order ids. */
    public String shoppers() {
        return key("shoppers");
    }

    /** Per name, the bytes of an uploaded picture. */
    public String images() {
        return key("images");
    }

    public List<String> all() {
        return List.of(sale(), stock(), taken(), sold(), orders(), shoppers(), images());
    }

    private String key(String name) {
        return shard.key(tag + ":" + name);
    }
}
