package io.flashsale.ingress.http;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SpareBuffersTest {
    private final SpareBuffers pool = new SpareBuffers();

    @Test
    void aBufferIsHandedOutAgainOnlyAfterItsLastReleaseAndEmpty() {
        var first = pool.acquire(512, false);
        first.put((byte) 1);
        first.retain();
        first.release();

        assertThat(pool.acquire(512, false).getByteBuffer()).isNotSameAs(first.getByteBuffer());

        first.release();
        var again = pool.acquire(512, false);

        assertThat(again.getByteBuffer()).isSameAs(first.getByteBuffer());
        assertThat(again.remaining()).isZero();
        assertThat(pool.acquire(512, false).getByteBuffer()).isNotSameAs(again.getByteBuffer());
    }

    @Test
    void aSpareThatIsTooSmallIsPassedOver() {
        pool.acquire(512, false).release();

        assertThat(pool.acquire(1536, false).capacity()).isGreaterThanOrEqualTo(1536);
    }
}
