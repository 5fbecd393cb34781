package io.flashsale.system.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpHeaders;
import java.time.Duration;
import tools.jackson.databind.JsonNode;

/** An HTTP answer. */
public record Answer(int status, HttpHeaders headers, String body) {
    public JsonNode json() {
        return Json.read(body);
    }

    /** A field that the body must have. */
    public String text(String field) {
        assertThat(json().hasNonNull(field)).as("%s has %s", this, field).isTrue();
        return json().get(field).asString();
    }

    public String id() {
        return text("id");
    }

    public String header(String name) {
        return headers.firstValue(name).orElse("");
    }

    public boolean isSuccess() {
        return status / 100 == 2;
    }

    /** The status, and a refusal's code with it: {@code 202} or {@code 409 sold_out}. */
    public String verdict() {
        return status < 400 ? Integer.toString(status) : status + " " + text("code");
    }

    public Answer expect(int expectedStatus) {
        assertThat(status).as("status of %s", this).isEqualTo(expectedStatus);
        return this;
    }

    public Answer expectSuccess() {
        assertThat(status).as("status of %s", this).isBetween(200, 299);
        return this;
    }

    public Answer expectProblem(int expectedStatus, String code) {
        expect(expectedStatus);
        assertThat(header("Content-Type")).startsWith("application/problem+json");
        assertThat(text("code")).isEqualTo(code);
        return this;
    }

    boolean asksForRetry() {
        return status == 429 || status == 503;
    }

    public Duration retryAfter() {
        assertThat(header("Retry-After")).as("Retry-After of %s", this).matches("\\d+");
        return Duration.ofSeconds(Long.parseLong(header("Retry-After")));
    }

    @Override
    public String toString() {
        return status + " " + body;
    }
}
