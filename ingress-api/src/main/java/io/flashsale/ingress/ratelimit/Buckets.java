package io.flashsale.ingress.ratelimit;

import io.github.bucket4j.Bandwidth;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.local.SynchronizationStrategy;
import java.security.SecureRandom;
import java.util.stream.Stream;

/**
 * One allowance for each caller, from a fixed stock of buckets. Safe for many threads.
 *
 * <p>Most of a crowd calls once, and a cache of their buckets would fill the old generation in seconds. A full bucket
 * says nothing about its caller, so here it just passes to the next one. A caller's hash picks a group of buckets; when
 * none of those is full, the fullest is given up, which is the last that a script's would be.
 */
final class Buckets {
    private static final int GROUP = 8;
    private static final int LOCKS = 64;

    private final long seed = new SecureRandom().nextLong();
    private final Object[] locks = Stream.generate(Object::new).limit(LOCKS).toArray();
    private final long[] owners;
    private final Bucket[] buckets;
    private final long burst;

    Buckets(Bandwidth allowance, int groups) {
        owners = new long[groups * GROUP];
        buckets = Stream.generate(() -> Bucket.builder()
                        .addLimit(allowance)
                        .withSynchronizationStrategy(SynchronizationStrategy.NONE)
                        .build())
                .limit(owners.length)
                .toArray(Bucket[]::new);
        burst = allowance.getCapacity();
    }

    /** Takes one request from this caller's allowance, if any is left. */
    boolean take(String caller) {
        long owner = hash(caller);
        int home = Math.floorMod(owner >> Integer.SIZE, owners.length);
        synchronized (locks[home / GROUP % LOCKS]) {
            return bucketOf(owner, home).tryConsume(1);
        }
    }

    private Bucket bucketOf(long owner, int home) {
        for (int step = 0; step < GROUP; step++) {
            if (owners[home ^ step] == owner) {
                return buckets[home ^ step];
            }
        }
        int fullest = home;
        long most = -1;
        for (int step = 0; step < GROUP && most < burst; step++) {
            long left = buckets[home ^ step].getAvailableTokens();
            if (left > most) {
                most = left;
                fullest = home ^ step;
            }
        }
        owners[fullest] = owner;
        buckets[fullest].addTokens(burst);
        return buckets[fullest];
    }

    /** Seeded, unlike {@link String#hashCode}, so that nobody can pick names that share a group. */
    private long hash(String caller) {
        long hash = seed;
        for (int i = 0; i < caller.length(); i++) {
            hash = (hash ^ caller.charAt(i)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        return hash;
    }
}
