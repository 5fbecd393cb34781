package io.flashsale.projector.timeline;

import io.flashsale.events.OrderResult;
import io.flashsale.projector.backoffice.Refusal;
import io.flashsale.projector.order.Step;
import io.flashsale.projector.ordersearch.OrderSearch;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class TimelineEndpoint {
    record Timeline(OrderResult order, List<Step> steps) {}

    private final OrderSearch orders;
    private final Timelines timelines;

    TimelineEndpoint(OrderSearch orders, Timelines timelines) {
        this.orders = orders;
        this.timelines = timelines;
    }

    @GetMapping("/api/admin/orders/{id}/timeline")
    Timeline timeline(@PathVariable String id) {
        OrderResult order = orders.find(id).orElseThrow(() -> Refusal.notFound("order"));
        return new Timeline(order, timelines.of(order));
    }
}
