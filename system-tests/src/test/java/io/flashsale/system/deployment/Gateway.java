package io.flashsale.system.deployment;

import io.flashsale.system.harness.Answer;
import io.flashsale.system.harness.Outcome;
import io.flashsale.system.harness.Patience;
import io.flashsale.system.harness.PortBlock;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** The installed nginx on a release's gateway files, with a certificate of its own and a client that trusts only that. */
final class Gateway implements AutoCloseable {
    private final PortBlock ports = PortBlock.claimFree();
    private final Process nginx;
    private final HttpClient client;

    Gateway(Path release, Path folder, Map<String, String> settings) throws IOException, GeneralSecurityException {
        Files.createDirectories(folder);
        String selfSigned = "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost"
                + " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem";
        Outcome.of(new ProcessBuilder(selfSigned.split(" ")).directory(folder.toFile()))
                .succeeded();
        Path files = release.resolve("docs/deploy/gateway");
        Map<String, String> values = new HashMap<>(settings);
        values.put("GATEWAY_LISTEN", "127.0.0.1:" + ports.first());
        values.put("GATEWAY_HEALTH_LISTEN", "127.0.0.1:" + (ports.first() + 1));
        values.put("GATEWAY_TLS", folder.toString());
        values.put("GATEWAY_WEB", release.resolve("web").toString());
        values.put("GATEWAY_CACHE", folder.resolve("cache").toString());
        String site = Files.readString(files.resolve("site.conf.template"));
        for (Map.Entry<String, String> value : values.entrySet()) {
            site = site.replace("${" + value.getKey() + "}", value.getValue());
        }
        Files.writeString(folder.resolve("site.conf"), site);
        Files.writeString(
                folder.resolve("nginx.conf"),
                Files.readString(files.resolve("main.conf"))
                        .replace("/tmp/", folder + "/")
                        .replace("/etc/nginx/conf.d/*.conf", folder + "/site.conf"));
        // Started by root, the workers would run as a user who cannot enter the temporary folder.
        String globals = "daemon off; user " + System.getProperty("user.name") + ";";
        nginx = new ProcessBuilder("nginx", "-p", folder.toString(), "-e", "stderr", "-c", "nginx.conf", "-g", globals)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("nginx.log").toFile())
                .start();
        client = HttpClient.newBuilder()
                .sslContext(trusting(folder.resolve("certificate.pem")))
                .proxy(HttpClient.Builder.NO_PROXY)
                .build();
        Patience.await("nginx").until(() -> Files.exists(folder.resolve("nginx.pid")) || !nginx.isAlive());
        if (!nginx.isAlive()) {
            throw new IllegalStateException(Files.readString(folder.resolve("nginx.log")));
        }
    }

    HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create("https://127.0.0.1:" + ports.first() + path))
                .timeout(Duration.ofMinutes(1));
    }

    CompletableFuture<Answer> send(HttpRequest.Builder request) {
        return client.sendAsync(request.build(), BodyHandlers.ofString())
                .thenApply(response -> new Answer(response.statusCode(), response.headers(), response.body()));
    }

    Answer get(String path) {
        return send(request(path)).join();
    }

    private static SSLContext trusting(Path certificate) throws IOException, GeneralSecurityException {
        KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null, null);
        try (InputStream pem = Files.newInputStream(certificate)) {
            trusted.setCertificateEntry(
                    "gateway", CertificateFactory.getInstance("X.509").generateCertificate(pem));
        }
        var trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(trusted);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        return tls;
    }

    @Override
    public void close() {
        nginx.destroy();
        nginx.onExit().join();
        ports.close();
    }
}
