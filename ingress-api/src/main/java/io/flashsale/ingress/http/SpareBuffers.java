package io.flashsale.ingress.http;

import java.nio.ByteBuffer;
import org.eclipse.jetty.io.ByteBufferPool;
import org.eclipse.jetty.io.RetainableByteBuffer;
import org.eclipse.jetty.util.BufferUtil;
import org.jspecify.annotations.Nullable;

/**
 * Each thread keeps the small buffer that it last released. That one serves it again and again, and stays in its core's
 * cache. Jetty's shared pool cost more than garbage.
 */
final class SpareBuffers implements ByteBufferPool {
    private static final int LARGEST_KEPT_BYTES = 2048;

    private static final class Spare {
        @Nullable
        ByteBuffer buffer;
    }

    private static final ThreadLocal<Spare> SPARES = ThreadLocal.withInitial(Spare::new);

    @Override
    public RetainableByteBuffer.Mutable acquire(int size, boolean direct) {
        if (direct || size > LARGEST_KEPT_BYTES) {
            return NON_POOLING.acquire(size, direct);
        }
        Spare spare = SPARES.get();
        ByteBuffer kept = spare.buffer;
        spare.buffer = null;
        ByteBuffer buffer = kept != null && kept.capacity() >= size ? kept : BufferUtil.allocate(size);
        BufferUtil.clear(buffer);
        return RetainableByteBuffer.wrap(buffer, () -> SPARES.get().buffer = buffer);
    }

    @Override
    public void clear() {}
}
