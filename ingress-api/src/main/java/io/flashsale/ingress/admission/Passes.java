package io.flashsale.ingress.admission;

import io.flashsale.ingress.identity.Shopper;
import io.flashsale.ingress.identity.SigningKeys;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The hidden link: a signed expiry, good for one shopper and sale. Nothing is stored, so any instance can check it. */
@Component
public final class Passes {
    public enum Validity {
        GOOD,
        RAN_OUT,
        NOT_GENUINE
    }

    record Pass(String pass, Instant expiresAt) {}

    private final Seal seal;
    private final Duration lifetime;
    private final Clock clock;

    Passes(SigningKeys keys, AdmissionSettings settings, Clock clock) {
        this.seal = new Seal(keys, "passes");
        this.lifetime = settings.passLifetime();
        this.clock = clock;
    }

    Pass issue(Visit visit) {
        return issue(visit, clock.instant().plus(lifetime).truncatedTo(ChronoUnit.MILLIS));
    }

    Pass issue(Visit visit, Instant expiresAt) {
        return new Pass(seal.sign(Long.toString(expiresAt.toEpochMilli()), visit.holder()), expiresAt);
    }

    public Validity check(@Nullable String pass, String sale, Shopper shopper) {
        String expiry = seal.open(pass, Seal.holder(sale, shopper.id()));
        if (expiry == null) {
            return Validity.NOT_GENUINE;
        }
        return clock.millis() < Long.parseLong(expiry) ? Validity.GOOD : Validity.RAN_OUT;
    }
}
