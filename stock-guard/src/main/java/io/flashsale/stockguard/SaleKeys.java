package io.flashsale.stockguard;

import io.flashsale.events.OrderIds;
import io.flashsale.events.Practice;
import io.flashsale.events.SaleDefined;
import java.util.List;
import java.util.stream.IntStream;

/** The keys of one sale on one shard, which is one segment of it. They are hashes, unless called sorted. */
public record SaleKeys(Shard shard, String tag) {
    /** The home segment, which has the definition and owns the stock. Most sales have no other. */
    public static SaleKeys ofSale(String sale) {
        String tag = OrderIds.saleTag(sale);
        return new SaleKeys(Practice.isPractice(sale) ? Shard.PRACTICE : Shard.ALL.get(OrderIds.homeShard(tag)), tag);
    }

    /** Every segment: home, and then the shards that follow it. */
    public static List<SaleKeys> ofSegments(SaleDefined sale) {
        SaleKeys home = ofSale(sale.id());
        return IntStream.range(0, sale.segments())
                .mapToObj(step -> step == 0
                        ? home
                        : new SaleKeys(Shard.ALL.get((home.shard.number() + step) % OrderIds.SHARDS), home.tag))
                .toList();
    }

    public static SaleKeys ofOrder(String orderId) {
        return new SaleKeys(Shard.ALL.get(OrderIds.shardOf(orderId)), OrderIds.saleTagOf(orderId));
    }

    /** How the id of every order in this segment starts. */
    public String orderPrefix() {
        return tag + Integer.toHexString(shard.number());
    }

    /** The definition, what scripts need of it, and whether the orders are loaded. */
    public String sale() {
        return key("sale");
    }

    /** Per sku, all units. Empty away from home. */
    public String stock() {
        return key("stock");
    }

    /** Per sku, units given to other segments less units received from them. */
    public String lent() {
        return key("lent");
    }

    /** Per sku and other segment, the running totals of units given and received. */
    public String moves() {
        return key("moves");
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

    /** The challenges that were tried, sorted by time. */
    public String spentChallenges() {
        return key("spent");
    }

    /** The waiting room's pace. */
    public String room() {
        return key("room");
    }

    /** Per person who ever came to the waiting room, their place and state. */
    public String people() {
        return key("people");
    }

    /** Those who wait, sorted by place. */
    public String line() {
        return key("line");
    }

    /** Those whose turn keeps others waiting, sorted by until when. */
    public String turns() {
        return key("turns");
    }

    public List<String> all() {
        return List.of(
                sale(),
                stock(),
                lent(),
                moves(),
                taken(),
                sold(),
                orders(),
                shoppers(),
                images(),
                spentChallenges(),
                room(),
                people(),
                line(),
                turns());
    }

    private String key(String name) {
        return shard.key(tag + ":" + name);
    }
}
