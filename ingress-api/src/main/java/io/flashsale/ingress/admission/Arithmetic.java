package io.flashsale.ingress.admission;

import io.flashsale.events.Admission;
import io.flashsale.ingress.batching.Batcher;
import io.flashsale.ingress.http.Exchange;
import io.flashsale.ingress.http.Refusal;
import io.flashsale.ingress.identity.SigningKeys;
import java.nio.ByteBuffer;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.stereotype.Component;

/** Sums shown as pictures. One thread draws them, so that they cannot take more than one core from purchases. */
@Component
final class Arithmetic implements AutoCloseable {
    private static final int MAX_WAITING = 512;

    record Challenge(Admission kind, String challenge, String picture) {}

    private record Sum(int total, int addend) {
        String text() {
            return (total - addend) + "+" + addend + "=?";
        }
    }

    private record Commission(Exchange exchange, String challenge, Sum sum) {}

    private final Seal seal;
    private final Seal sums;
    private final Clock clock;
    private final Batcher<Commission> painter =
            new Batcher<>("sum-pictures", MAX_WAITING, 1, commissions -> commissions.forEach(Arithmetic::draw));

    Arithmetic(SigningKeys keys, Clock clock) {
        this.seal = new Seal(keys, "arithmetic challenges");
        this.sums = new Seal(keys, "arithmetic sums");
        this.clock = clock;
    }

    Reply set(String holder) {
        long expiry = clock.millis() + AdmissionSettings.CHALLENGE_LIFETIME.toMillis();
        String challenge = seal.sign(
                expiry + "." + Integer.toHexString(ThreadLocalRandom.current().nextInt()), holder);
        return exchange -> {
            if (!painter.offer(new Commission(exchange, challenge, sumOf(challenge)))) {
                exchange.refuse(Refusal.BUSY);
            }
        };
    }

    Optional<Attempt> judge(String challenge, int answer, String holder) {
        return Optional.ofNullable(seal.open(challenge, holder))
                .filter(claim -> clock.millis() < Long.parseLong(claim.substring(0, claim.indexOf('.'))))
                .map(claim -> new Attempt(
                        challenge.substring(claim.length() + 1),
                        answer == sumOf(challenge).total()));
    }

    /** The total is drawn first, so that each of 20 to 99 is as likely and no guess is better than another. */
    private Sum sumOf(String challenge) {
        ByteBuffer secret = ByteBuffer.wrap(sums.digest(challenge));
        return new Sum(20 + Math.floorMod(secret.getInt(), 80), 2 + Math.floorMod(secret.getInt(), 8));
    }

    private static void draw(Commission commission) {
        try {
            String picture = SumPicture.dataUrlOf(commission.sum().text());
            commission.exchange().ok(new Challenge(Admission.ARITHMETIC, commission.challenge(), picture));
        } catch (RuntimeException | LinkageError | InternalError e) {
            // A Java runtime without its font libraries fails with an error, which must not end the thread.
            commission.exchange().refuse(e);
        }
    }

    @Override
    public void close() {
        painter.close();
    }
}
