package io.flashsale.projector.webhook;

import io.flashsale.events.Fields;
import io.flashsale.projector.backoffice.Paging;
import io.flashsale.projector.backoffice.Refusal;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/admin/webhooks")
final class WebhookEndpoint {
    private static final Set<String> STATES = Set.of("", "pending", "delivered", "failed");

    record WebhookPage(
            boolean configured,
            List<Webhooks.Entry> webhooks,
            @Nullable String next) {}

    record Resent(int resent) {}

    private final Webhooks webhooks;
    private final Receiver receiver;

    WebhookEndpoint(Webhooks webhooks, Receiver receiver) {
        this.webhooks = webhooks;
        this.receiver = receiver;
    }

    @GetMapping
    WebhookPage list(
            @RequestParam(defaultValue = "") String state,
            @RequestParam(defaultValue = "") String orderId,
            @RequestParam @Nullable Integer limit,
            @RequestParam @Nullable String after) {
        Fields.require(STATES.contains(state), "state", "must be pending, delivered or failed");
        Paging paging = Paging.of(limit, after);
        List<Webhooks.Listed> found = webhooks.newest(state, orderId, paging.belowNumber(), paging.rowsToRead());
        return new WebhookPage(
                receiver.isConfigured(),
                paging.page(found).stream().map(Webhooks.Listed::entry).toList(),
                paging.next(found, last -> Long.toString(last.position())));
    }

    @PostMapping("/{id}/resend")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Webhooks.Entry resend(@PathVariable String id) {
        requireReceiver();
        return webhooks.resend(id);
    }

    @PostMapping("/resend-failed")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Resent resendFailed() {
        requireReceiver();
        return new Resent(webhooks.resendFailed());
    }

    private void requireReceiver() {
        if (!receiver.isConfigured()) {
            throw new Refusal(HttpStatus.CONFLICT, "not_configured", "FLASHSALE_WEBHOOK_URL is not set");
        }
    }
}
