package io.flashsale.ingress.ratelimit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bandwidth;
import io.github.bucket4j.Bucket;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.nio.ByteBuffer;

/** One allowance for each address. The cache keeps the busiest addresses, which are the ones that a limit is for. */
final class AddressBuckets {
    private static final int MAX_BUCKETS = 20_000;

    private final Cache<Object, Bucket> buckets = Caffeine.newBuilder()
            .maximumSize(MAX_BUCKETS)
            .executor(Runnable::run)
            .build();
    private final Bandwidth allowance;

    AddressBuckets(Bandwidth allowance) {
        this.allowance = allowance;
    }

    boolean take(InetAddress address) {
        // One IPv6 customer has a whole /64 to pick addresses from.
        Object owner = address instanceof Inet6Address ? ByteBuffer.wrap(address.getAddress(), 0, 8) : address;
        return buckets.get(owner, key -> Bucket.builder().addLimit(allowance).build())
                .tryConsume(1);
    }
}
