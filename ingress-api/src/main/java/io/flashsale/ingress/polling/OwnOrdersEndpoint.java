package io.flashsale.ingress.polling;

import io.flashsale.ingress.breaker.RedisHealth;
import io.flashsale.ingress.catalog.Catalog;
import io.flashsale.ingress.identity.Shopper;
import io.flashsale.ingress.ratelimit.ShopperLimit;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.status.OrderStatuses;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class OwnOrdersEndpoint {
    private final OrderStatuses statuses;
    private final Catalog catalog;
    private final ShopperLimit limit;
    private final RedisHealth redis;

    OwnOrdersEndpoint(Gate gate, Catalog catalog, ShopperLimit limit, RedisHealth redis) {
        this.statuses = new OrderStatuses(gate);
        this.catalog = catalog;
        this.limit = limit;
        this.redis = redis;
    }

    @GetMapping("/api/orders")
    ResponseEntity<List<OrderView>> list(@RequestHeader(required = false) @Nullable String authorization) {
        Shopper shopper = limit.admit(authorization);
        redis.require();
        return ResponseEntity.ok()
                .cacheControl(CacheControl.noStore())
                .body(statuses.ofShopper(shopper.id(), catalog.segments()).stream()
                        .flatMap(order ->
                                catalog
                                        .find(order.placed().sale())
                                        .map(sale -> OrderView.of(order, sale.terms()))
                                        .stream())
                        .sorted(Comparator.comparing(OrderView::placedAt).reversed())
                        .toList());
    }
}
