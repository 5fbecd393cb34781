package io.flashsale.stockguard.segment;

import static java.util.Objects.requireNonNull;

import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.Replies;
import io.flashsale.stockguard.SaleKeys;
import io.flashsale.stockguard.Script;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * Starts the moves of a segmented sale anew, which it needs once any segment has lost its totals. Each deal has a name
 * that every move must quote, so a move from before does nothing. The sale goes on meanwhile: the other segments hand in
 * their free units before home counts them as its own.
 */
public final class Dealer {
    private static final Script READ_DEAL = Script.load(Dealer.class, "read_deal");
    private static final Script DEAL_OUT = Script.load(Dealer.class, "deal_out");
    private static final Script DEAL_HOME = Script.load(Dealer.class, "deal_home");

    private final Gate gate;

    public Dealer(Gate gate) {
        this.gate = gate;
    }

    /** Whether all the segments are in one deal. */
    public boolean isDealt(String sale, Collection<SaleKeys> segments) {
        Set<Object> deals = new HashSet<>();
        for (SaleKeys keys : segments) {
            deals.add(gate.run(READ_DEAL, keys.shard(), List.of(keys.shard().deals()), List.of(sale)));
        }
        return deals.size() == 1 && !deals.contains(null);
    }

    /** @param epochs every segment, with the epoch in which its orders were loaded */
    public void deal(String sale, Map<SaleKeys, String> epochs) {
        String deal = UUID.randomUUID().toString();
        SaleKeys home = SaleKeys.ofSale(sale);
        Map<String, Long> kept = new HashMap<>();
        epochs.forEach((keys, epoch) -> {
            if (!keys.equals(home)) {
                List<?> reply = gate.list(
                        DEAL_OUT,
                        keys.shard(),
                        List.of(keys.shard().deals(), keys.taken(), keys.lent(), keys.moves()),
                        List.of(epoch, sale, deal));
                Replies.numbers(reply).forEach((sku, units) -> kept.merge(sku, units, Long::sum));
            }
        });
        List<String> arguments = new ArrayList<>(List.of(requireNonNull(epochs.get(home)), sale, deal));
        kept.forEach((sku, units) -> arguments.addAll(List.of(sku, units.toString())));
        gate.run(DEAL_HOME, home.shard(), List.of(home.shard().deals(), home.lent(), home.moves()), arguments);
    }
}
