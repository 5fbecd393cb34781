package io.flashsale.ingress.purchase;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.events.OrderIds;
import io.flashsale.ingress.catalog.Sale;
import io.flashsale.ingress.identity.SigningKeys;
import io.flashsale.stockguard.SaleKeys;
import java.nio.ByteBuffer;
import javax.crypto.Mac;

/** Derives order ids, so that a retry is the same order even after Redis forgot it. For one thread. */
final class OrderNumbering {
    private final Mac mac;

    OrderNumbering(SigningKeys keys) {
        mac = SigningKeys.mac(keys.key("order ids"));
    }

    String idOf(Purchase purchase, Sale sale) {
        SaleKeys keys = sale.segments().size() == 1 ? sale.keys() : segmentOf(purchase, sale);
        // No part may hold a control character, so the line breaks keep them apart.
        String identity = purchase.sale() + '\n' + purchase.shopper().id() + '\n' + purchase.idempotencyKey();
        return OrderIds.of(keys.tag(), keys.shard().number(), mac.doFinal(identity.getBytes(UTF_8)));
    }

    /** A shopper always meets the same segment, which can then keep their limit and their keys alone. */
    private SaleKeys segmentOf(Purchase purchase, Sale sale) {
        byte[] hash = mac.doFinal((purchase.sale() + '\n' + purchase.shopper().id()).getBytes(UTF_8));
        return sale.segments()
                .get(Math.floorMod(
                        ByteBuffer.wrap(hash).getInt(), sale.segments().size()));
    }
}
