package io.flashsale.projector.orderaction;

import io.flashsale.events.Fields;
import io.flashsale.events.PaymentReturned;
import io.flashsale.projector.backoffice.Paging;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/api/admin", produces = MediaType.APPLICATION_JSON_VALUE)
final class OrderActionEndpoint {
    record RefundRequest(@Nullable Boolean restock) {}

    /** The ids travel in the body, because a provider's may hold any character. */
    record SettleRequest(@Nullable String orderId, @Nullable String paymentId) {}

    private final OrderActions actions;
    private final RefundsDue refundsDue;

    OrderActionEndpoint(OrderActions actions, RefundsDue refundsDue) {
        this.actions = actions;
        this.refundsDue = refundsDue;
    }

    @PostMapping("/orders/{id}/cancel")
    ResponseEntity<Object> cancel(@PathVariable String id) {
        return answer(actions.cancel(id));
    }

    @PostMapping(path = "/orders/{id}/refund", consumes = MediaType.APPLICATION_JSON_VALUE)
    ResponseEntity<Object> refund(@PathVariable String id, @RequestBody RefundRequest request) {
        return answer(actions.refund(id, Fields.present("restock", request.restock())));
    }

    @GetMapping("/refunds-due")
    RefundsDue.Page refundsDue(
            @RequestParam(defaultValue = "") String sale,
            @RequestParam @Nullable Integer limit,
            @RequestParam @Nullable String after) {
        return refundsDue.page(sale, Paging.of(limit, after));
    }

    @PostMapping(path = "/refunds-due/settle", consumes = MediaType.APPLICATION_JSON_VALUE)
    ResponseEntity<Object> settle(@RequestBody SettleRequest request) {
        return answer(actions.settle(new PaymentReturned(
                Fields.present("orderId", request.orderId()), Fields.present("paymentId", request.paymentId()))));
    }

    private static ResponseEntity<Object> answer(OrderActions.Outcome<?> outcome) {
        return ResponseEntity.status(outcome.pending() ? HttpStatus.ACCEPTED : HttpStatus.OK)
                .body(outcome.state());
    }
}
