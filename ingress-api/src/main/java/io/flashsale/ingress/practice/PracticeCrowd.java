package io.flashsale.ingress.practice;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.flashsale.events.Practice;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;

/** Buys from this very instance over plain sockets, which leave the compiler no HTTP client to work on instead. */
final class PracticeCrowd implements AutoCloseable {
    static final int CONNECTIONS = 128;

    /** Each costs as much as twenty in a crowd, and takes that time from the compiler. */
    private static final int LONE_PURCHASES_PER_ROUND = 2;

    private static final int NEW_CONNECTIONS_PER_ROUND = 8;
    private static final int SHOPPERS = 12_000;
    private static final int TIMEOUT_MS = 5000;

    /** Compiled code is thrown away at the first branch that it has not seen, so requests differ as real ones do. */
    private static final List<String> FURTHER_HEADERS = List.of(
            "",
            "User-Agent: practice\r\nAccept: */*\r\n",
            "accept: application/json\r\naccept-encoding: gzip, br\r\nConnection: keep-alive\r\n");

    private final InetSocketAddress shop;
    private final String requestStart;
    private final Supplier<String> newToken;
    private final List<String> tokens = new ArrayList<>();
    private final Deque<Socket> sockets = new ArrayDeque<>();
    private final byte[] answer = new byte[2048];
    private int sent;
    private int rounds;

    PracticeCrowd(InetSocketAddress shop, String sale, Supplier<String> newToken) {
        this.shop = shop;
        this.newToken = newToken;
        this.requestStart =
                "POST /api/sales/" + sale + "/orders HTTP/1.1\r\nHost: 127.0.0.1:" + shop.getPort() + "\r\n";
    }

    /** Buys on all connections at once, and then one by one. Returns whether the sale was still there. */
    boolean round() {
        String sku = rounds++ % 4 == 3 ? Practice.SOLD_OUT : Practice.IN_STOCK;
        try {
            hangUp(NEW_CONNECTIONS_PER_ROUND);
            while (sockets.size() < CONNECTIONS) {
                sockets.addLast(new Socket(shop.getAddress(), shop.getPort()));
                sockets.getLast().setSoTimeout(TIMEOUT_MS);
            }
            for (Socket socket : sockets) {
                socket.getOutputStream().write(request(sku));
            }
            boolean found = true;
            for (Socket socket : sockets) {
                found &= readAnswer(socket);
            }
            // Each makes a batch, and the code that runs once for a batch needs its practice too.
            for (int i = 0; i < LONE_PURCHASES_PER_ROUND; i++) {
                sockets.getLast().getOutputStream().write(request(sku));
                found &= readAnswer(sockets.getLast());
            }
            return found;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void hangUp(int connections) {
        try {
            for (int i = 0; i < connections && !sockets.isEmpty(); i++) {
                sockets.removeFirst().close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        hangUp(CONNECTIONS);
    }

    int sent() {
        return sent;
    }

    private byte[] request(String sku) {
        if (tokens.size() < SHOPPERS) {
            tokens.add(newToken.get());
        }
        String body = sent % 2 == 0
                ? "{\"sku\":\"" + sku + "\",\"quantity\":1}"
                : "{\"sku\": \"" + sku + "\", \"quantity\": 1}";
        String request = requestStart + FURTHER_HEADERS.get(sent % FURTHER_HEADERS.size())
                + "Authorization: Bearer " + tokens.get(sent % SHOPPERS)
                + "\r\nIdempotency-Key: " + new UUID(sent, sent)
                + "\r\nContent-Type: application/json\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
        sent++;
        return request.getBytes(US_ASCII);
    }

    /** Every answer is one flat JSON object, so it ends with its only closing brace. */
    private boolean readAnswer(Socket socket) throws IOException {
        int length = 0;
        do {
            int read = socket.getInputStream().read(answer, length, answer.length - length);
            if (read <= 0) {
                throw new IOException("The shop closed a practice connection");
            }
            length += read;
        } while (answer[length - 1] != '}');
        return !new String(answer, 0, length, US_ASCII).startsWith("HTTP/1.1 404");
    }
}
