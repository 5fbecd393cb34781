package io.flashsale.ingress.admission;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;

/**
 * @param passLifetime also the length of a turn in a waiting room
 * @param proofOfWorkHashes the most hashes that a solution takes; half as many on average
 * @param roomCapacity the most people that one waiting room remembers
 */
@ConfigurationProperties("flashsale")
record AdmissionSettings(
        @DefaultValue("PT2M") @DurationUnit(ChronoUnit.SECONDS)
        Duration passLifetime,

        @DefaultValue("100000") int proofOfWorkHashes,
        @DefaultValue("2000000") int roomCapacity) {
    static final Duration CHALLENGE_LIFETIME = Duration.ofMinutes(5);

    AdmissionSettings {
        if (passLifetime.toSeconds() < 1 || passLifetime.compareTo(Duration.ofDays(1)) > 0) {
            throw new IllegalArgumentException("Set FLASHSALE_PASS_LIFETIME to between 1 second and 1 day");
        }
        if (proofOfWorkHashes < 1 || roomCapacity < 1) {
            throw new IllegalArgumentException(
                    "Set FLASHSALE_PROOF_OF_WORK_HASHES and FLASHSALE_ROOM_CAPACITY to 1 or more");
        }
    }
}
