package io.flashsale.system.admission;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.system.harness.Checkout;
import io.flashsale.system.harness.Json;
import io.flashsale.system.harness.Patience;
import io.flashsale.system.harness.Unchecked;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Objects;
import java.util.UUID;

/** The front end's test provider, and a browser's part in signing in to it. */
final class OpenIdProvider implements AutoCloseable {
    static final String SHOP_CLIENT = "flashsale-shop";

    /** Only ever a redirect's target, which is not followed. */
    private static final String SHOP_URL = "http://127.0.0.1";

    private Process process;
    private String issuer;

    OpenIdProvider() {
        start(0);
    }

    String issuer() {
        return issuer;
    }

    void rotateKey() {
        close();
        start(URI.create(issuer).getPort());
    }

    /** The ID token of an authorization code flow with PKCE. */
    String signIn(String name, String client) throws Exception {
        HttpClient browser = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(HttpClient.Builder.NO_PROXY)
                .cookieHandler(new CookieManager())
                .build();
        String verifier = UUID.randomUUID() + "-" + UUID.randomUUID();
        String challenge = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(MessageDigest.getInstance("SHA-256").digest(verifier.getBytes(UTF_8)));
        String whoAsks = "client_id=" + client + "&redirect_uri=" + SHOP_URL + "/signed-in";

        String login = redirect(
                browser,
                get("/auth?response_type=code&scope=openid&code_challenge_method=S256&code_challenge=" + challenge + "&"
                        + whoAsks));
        String resume = redirect(browser, post(login, "login=" + name));
        String code = redirect(browser, get(resume)).replaceFirst(".*[?&]code=([^&]+).*", "$1");
        HttpRequest redeem = post(
                        "/token",
                        "grant_type=authorization_code&code=" + code + "&code_verifier=" + verifier + "&" + whoAsks)
                .build();
        return Json.read(browser.send(redeem, HttpResponse.BodyHandlers.ofString())
                        .body())
                .required("id_token")
                .asString();
    }

    private HttpRequest.Builder get(String location) {
        return HttpRequest.newBuilder(URI.create(issuer).resolve(location)).timeout(Patience.LIMIT);
    }

    private HttpRequest.Builder post(String location, String form) {
        return get(location)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form));
    }

    private static String redirect(HttpClient browser, HttpRequest.Builder request) throws Exception {
        HttpResponse<String> answer = browser.send(request.build(), HttpResponse.BodyHandlers.ofString());
        return answer.headers().firstValue("Location").orElseThrow(() -> new AssertionError(answer.body()));
    }

    private void start(int port) {
        process = Unchecked.get(
                () -> new ProcessBuilder("node", "e2e/openid-provider.js", Integer.toString(port), SHOP_URL)
                        .directory(Checkout.ROOT.resolve("frontend").toFile())
                        .redirectError(Checkout.target("system-tests")
                                .resolve("openid-provider.log")
                                .toFile())
                        .start());
        issuer = Objects.requireNonNull(
                Unchecked.get(() -> process.inputReader(UTF_8).readLine()),
                "The OpenID provider did not start: see target/openid-provider.log");
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
