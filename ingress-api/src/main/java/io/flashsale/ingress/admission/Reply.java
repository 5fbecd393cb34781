package io.flashsale.ingress.admission;

import io.flashsale.ingress.http.Exchange;

/** An answer that is decided but not sent, so that a batch which fails halfway can still be refused whole. */
interface Reply {
    void sendTo(Exchange exchange);

    static Reply ok(Object body) {
        return exchange -> exchange.ok(body);
    }

    static Reply refusal(Throwable reason) {
        return exchange -> exchange.refuse(reason);
    }
}
