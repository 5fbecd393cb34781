package io.flashsale.system.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** One connection to the shop, for what an HTTP client will not do: send half a request, or many before reading any. */
public final class Wire implements AutoCloseable {
    /** Header names are in lower case. */
    public record Reply(int status, Map<String, String> headers, String body) {}

    private static final int SMALL_WINDOW_BYTES = 4096;

    private final Stack stack;
    private final Socket socket = new Socket();
    private final InputStream in;

    public Wire(Stack stack) throws IOException {
        this.stack = stack;
        socket.setReceiveBufferSize(SMALL_WINDOW_BYTES);
        socket.setTcpNoDelay(true);
        socket.setSoTimeout((int) Patience.LIMIT.toMillis());
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), stack.port()));
        in = new BufferedInputStream(socket.getInputStream());
    }

    public String request(Purchase purchase, String moreHeaders) {
        String body = Json.write(Map.of("sku", purchase.sku(), "quantity", purchase.quantity()));
        return "POST /api/sales/" + purchase.sale() + "/orders HTTP/1.1\r\nHost: shop\r\n" + moreHeaders
                + "Authorization: Bearer " + stack.tokens().of(purchase.shopper())
                + "\r\nIdempotency-Key: " + purchase.key()
                + "\r\nContent-Type: application/json\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
    }

    public void send(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
    }

    public void stopSending() throws IOException {
        socket.shutdownOutput();
    }

    public Reply read() throws IOException {
        int status = Integer.parseInt(line().substring("HTTP/1.1 ".length(), "HTTP/1.1 200".length()));
        Map<String, String> headers = new TreeMap<>();
        for (String line = line(); !line.isEmpty(); line = line()) {
            String[] header = line.split(": ", 2);
            headers.put(header[0].toLowerCase(Locale.ROOT), header[1]);
        }
        return new Reply(
                status, headers, new String(in.readNBytes(Integer.parseInt(headers.get("content-length"))), UTF_8));
    }

    public boolean isClosedByShop() throws IOException {
        return in.read() < 0;
    }

    private String line() throws IOException {
        var line = new StringBuilder();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0) {
                throw new EOFException("The shop hung up after: " + line);
            }
            line.append((char) next);
        }
        return line.toString().strip();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
