package io.flashsale.ingress.admission;

/** A try at a challenge that is genuine and in time. Right or wrong, it spends the challenge. */
record Attempt(String challengeId, boolean right) {}
