package io.flashsale.ingress.purchase;

import io.flashsale.events.Fields;
import io.flashsale.events.Limits;
import io.flashsale.ingress.demand.Demand;
import io.flashsale.ingress.http.Exchange;
import io.flashsale.ingress.http.Refusal;
import io.flashsale.ingress.http.Route;
import io.flashsale.ingress.identity.Shopper;
import io.flashsale.ingress.ratelimit.InstanceLimit;
import io.flashsale.ingress.ratelimit.PurchasesInFlight;
import io.flashsale.ingress.ratelimit.ShopperLimit;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
final class PurchaseRoute implements Route {
    private static final String IDEMPOTENCY_KEY = "Idempotency-Key";

    private final Wishes wishes = new Wishes();
    private final ShopperLimit limit;
    private final InstanceLimit instanceLimit;
    private final PurchasesInFlight inFlight;
    private final ReservationDesk desk;
    private final Demand demand;

    PurchaseRoute(
            ShopperLimit limit,
            InstanceLimit instanceLimit,
            PurchasesInFlight inFlight,
            ReservationDesk desk,
            Demand demand) {
        this.limit = limit;
        this.instanceLimit = instanceLimit;
        this.inFlight = inFlight;
        this.desk = desk;
        this.demand = demand;
    }

    @Override
    public String method() {
        return "POST";
    }

    @Override
    public String path() {
        return "/api/sales/*/orders";
    }

    @Override
    public void handle(Exchange exchange, String sale) {
        Demand.Watch watch = demand.watch(exchange, sale);
        if (!inFlight.admit(exchange)) {
            exchange.refuse(Refusal.BUSY);
            return;
        }
        Shopper shopper = limit.admit(exchange.header("Authorization"));
        instanceLimit.admit();
        String key = Fields.text(IDEMPOTENCY_KEY, exchange.header(IDEMPOTENCY_KEY), Limits.REFERENCE_CHARS);
        Wish wish = wishes.read(exchange.body());
        watch.wants(wish.sku());
        desk.submit(new Purchase(exchange, sale, shopper, key, wish, System.nanoTime()));
    }
}
