package io.flashsale.ingress.purchase;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.events.OrderIds;
import io.flashsale.ingress.identity.SigningKeys;
import io.flashsale.stockguard.SaleKeys;
import javax.crypto.Mac;

/** Derives order ids, so that a retry is the same order even after Redis forgot it. For one thread. */
final class OrderNumbering {
    private final Mac mac;

    OrderNumbering(SigningKeys keys) {
        mac = SigningKeys.mac(keys.key("order ids"));
    }

    String idOf(Purchase purchase, SaleKeys keys) {
        // No part may hold a control character, so the line breaks keep them apart.
        String identity = purchase.sale() + '\n' + purchase.shopper().id() + '\n' + purchase.idempotencyKey();
        return OrderIds.of(keys.tag(), keys.shard().number(), mac.doFinal(identity.getBytes(UTF_8)));
    }
}
