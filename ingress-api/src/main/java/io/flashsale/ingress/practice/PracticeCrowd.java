package io.flashsale.ingress.practice;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.flashsale.events.Practice;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;

/** Buys from this very instance over plain sockets, which leave the compiler no HTTP client to work on instead. */
final class PracticeCrowd {
    static final int CONNECTIONS = 128;

    private static final int REQUESTS_PER_CONNECTION = 12;
    private static final int SHOPPERS = 30_000;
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
    private final byte[] answer = new byte[2048];
    private int sent;
    private int rounds;

    PracticeCrowd(InetSocketAddress shop, String sale, Supplier<String> newToken) {
        this.shop = shop;
        this.newToken = newToken;
        this.requestStart =
                "POST /api/sales/" + sale + "/orders HTTP/1.1\r\nHost: 127.0.0.1:" + shop.getPort() + "\r\n";
    }

    /** Returns whether the sale was still there for the whole round. */
    boolean round() {
        String sku = rounds++ % 4 == 3 ? Practice.SOLD_OUT : Practice.IN_STOCK;
        List<Socket> sockets = new ArrayList<>();
        boolean found = true;
        try {
            try {
                while (sockets.size() < CONNECTIONS) {
                    sockets.add(new Socket(shop.getAddress(), shop.getPort()));
                    sockets.get(sockets.size() - 1).setSoTimeout(TIMEOUT_MS);
                }
                for (int turn = 0; turn <= REQUESTS_PER_CONNECTION; turn++) {
                    for (Socket socket : sockets) {
                        if (turn > 0) {
                            found &= readAnswer(socket);
                        }
                        if (turn < REQUESTS_PER_CONNECTION) {
                            socket.getOutputStream().write(request(sku));
                        }
                    }
                }
            } finally {
                for (Socket socket : sockets) {
                    socket.close();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return found;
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
