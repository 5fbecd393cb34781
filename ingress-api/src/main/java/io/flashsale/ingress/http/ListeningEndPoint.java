package io.flashsale.ingress.http;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.thread.Invocable.InvocationType;
import org.eclipse.jetty.util.thread.Scheduler;

/**
 * A connection that stays with the selector while its request waits for a batch. Jetty would take it out, read it in vain
 * after the answer, and wake the selector to put it back: four system calls for each purchase. Only if the client sends
 * more before its answer does the connection go Jetty's way.
 */
final class ListeningEndPoint extends SocketChannelEndPoint {
    private final ManagedSelector selector;

    /** Touched by the selector alone. */
    private boolean keepListening;

    /** Losing a race on this costs only a turn of the selector, which reports a socket for as long as it has data. */
    private volatile boolean drained;

    ListeningEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key, Scheduler scheduler) {
        super(channel, selector, key, scheduler);
        this.selector = selector;
    }

    ManagedSelector selector() {
        return selector;
    }

    @Override
    public Runnable onSelected() {
        drained = false;
        // A reader that runs on another thread would leave the selector spinning until it has read.
        keepListening = !isWriteInterested()
                && isFillInterested()
                && getFillInterest().getCallbackInvocationType() == InvocationType.NON_BLOCKING;
        return super.onSelected();
    }

    /** Until Jetty's update has run, it only notes changes of interest and tells the selector nothing. */
    @Override
    public void updateKey() {
        if (keepListening) {
            keepListening = false;
        } else {
            super.updateKey();
        }
    }

    @Override
    protected void onIncompleteFlush() {
        super.onIncompleteFlush();
        selector.submit(_ -> super.updateKey());
    }

    @Override
    public int fill(ByteBuffer buffer) throws IOException {
        if (drained && !isInputShutdown()) {
            return 0;
        }
        int filled = super.fill(buffer);
        drained = filled >= 0 && BufferUtil.space(buffer) > 0;
        return filled;
    }
}
