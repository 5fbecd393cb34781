package io.flashsale.ingress.ratelimit;

import io.flashsale.ingress.http.Refusal;
import io.flashsale.ingress.http.Strangers;
import io.flashsale.ingress.identity.Identities;
import java.util.HexFormat;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/**
 * Limits by address what has no shopper. Reads, new guests and bad tokens have an allowance each, so that a flood of
 * one kind leaves the neighbours the others, and a valid token is never refused for its address.
 */
@Component
final class AddressLimits implements Strangers {
    private static final int BUCKET_GROUPS = 1024;
    private static final int UNPROVEN_BURST = 500;
    private static final int UNPROVEN_PER_SECOND = 50;

    private final Buckets reads;
    private final Buckets guests;
    private final Buckets unproven = new Buckets(Allowance.of("", UNPROVEN_BURST, UNPROVEN_PER_SECOND), BUCKET_GROUPS);
    private final ClientAddresses addresses;
    private final Identities identities;
    private final ShopperLimit shopperLimit;

    AddressLimits(
            ClientAddresses addresses,
            Identities identities,
            ShopperLimit shopperLimit,
            @Value("${flashsale.address-burst:100000}") int readBurst,
            @Value("${flashsale.address-rate:10000}") int readRate,
            @Value("${flashsale.guest-burst:5000}") int guestBurst,
            @Value("${flashsale.guest-rate:100}") int guestRate) {
        this.reads = new Buckets(Allowance.of("FLASHSALE_ADDRESS", readBurst, readRate), BUCKET_GROUPS);
        this.guests = new Buckets(Allowance.of("FLASHSALE_GUEST", guestBurst, guestRate), BUCKET_GROUPS);
        this.addresses = addresses;
        this.identities = identities;
        this.shopperLimit = shopperLimit;
    }

    @Override
    public void admit(Request request, String path) {
        String authorization = request.getHeaders().get(HttpHeader.AUTHORIZATION);
        if (path.equals("/api/guests")) {
            if (!guests.take(callerOf(request))) {
                throw Refusal.RATE_LIMITED;
            }
        } else if (path.equals("/api/orders") && request.getMethod().equals("GET")) {
            // The endpoint counts it against the shopper.
            identities.verify(authorization);
        } else if (path.startsWith("/api/") && !reads.take(callerOf(request))) {
            if (authorization == null) {
                throw Refusal.RATE_LIMITED;
            }
            shopperLimit.admit(authorization);
        }
    }

    @Override
    public boolean tolerateUnproven(Request request) {
        return unproven.take(callerOf(request));
    }

    /** One IPv6 customer has a whole /64 to pick addresses from. */
    private String callerOf(Request request) {
        byte[] address = addresses.of(request).getAddress();
        return HexFormat.of().formatHex(address, 0, Math.min(address.length, Long.BYTES));
    }
}
