package io.flashsale.cli.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.cli.bench.Visitor.TurnedAway;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A sale's admission, as a client goes through it. */
record Door(String sale, String admission) {
    /** Whether it is worth coming before the start. */
    boolean opensEarly() {
        return admission.equals("waiting-room");
    }

    /** The headers that let this visitor buy. Throws {@code gave_up} if it is not their turn in time. */
    Map<String, String> pass(Visitor visitor, Instant giveUpAt) throws TurnedAway, InterruptedException {
        if (admission.equals("open")) {
            return Map.of();
        }
        JsonNode admitted = opensEarly() ? waitInLine(visitor, giveUpAt) : work(visitor);
        return Map.of("Sale-Pass", admitted.required("pass").asString());
    }

    private JsonNode waitInLine(Visitor visitor, Instant giveUpAt) throws TurnedAway, InterruptedException {
        while (true) {
            JsonNode place = visitor.post(path("place"));
            if (place.hasNonNull("pass")) {
                return place;
            }
            if (place.required("state").asString().equals("sold_out")) {
                throw new TurnedAway("sold_out");
            }
            long seconds = place.required("checkAfterSeconds").asLong();
            if (Instant.now().plusSeconds(seconds).isAfter(giveUpAt)) {
                throw new TurnedAway("gave_up");
            }
            TimeUnit.SECONDS.sleep(seconds);
        }
    }

    /** A program cannot read the sum of an arithmetic sale, so it takes the way that needs no sight. */
    private JsonNode work(Visitor visitor) throws TurnedAway, InterruptedException {
        JsonNode challenge = visitor.post(path("challenges?kind=proof-of-work"));
        return visitor.post(path("passes"), Map.of(), Map.of("altcha", solve(challenge.required("altcha"))));
    }

    /** ALTCHA's payload for its challenge. */
    static String solve(JsonNode altcha) {
        byte[] salt = altcha.required("salt").asString().getBytes(UTF_8);
        byte[] wanted = HexFormat.of().parseHex(altcha.required("challenge").asString());
        long most = altcha.required("maxnumber").asLong();
        MessageDigest sha256 = sha256();
        for (long number = 0; number <= most; number++) {
            sha256.update(salt);
            if (Arrays.equals(sha256.digest(Long.toString(number).getBytes(UTF_8)), wanted)) {
                ObjectNode payload = ((ObjectNode) altcha).deepCopy().put("number", number);
                payload.remove("maxnumber");
                return Base64.getEncoder().encodeToString(payload.toString().getBytes(UTF_8));
            }
        }
        throw new IllegalStateException("The shop set a challenge that has no solution");
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    private String path(String rest) {
        return "/api/sales/" + sale + "/" + rest;
    }
}
