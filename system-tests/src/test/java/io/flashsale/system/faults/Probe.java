package io.flashsale.system.faults;

import static io.flashsale.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Answer;
import io.flashsale.system.harness.Http;

/** What an orchestrator would learn of a service. */
record Probe(Http service) {
    /** Waits until the service is not ready, for this reason. It must still be alive: a restart would cure nothing. */
    void awaitUnreadyFor(String component) {
        eventually(() -> {
            Answer readiness = readiness().expect(503);
            assertThat(readiness
                            .json()
                            .at("/components/" + component + "/status")
                            .asString())
                    .as("%s in %s", component, readiness)
                    .isEqualTo("DOWN");
        });
        service.get("/actuator/health/liveness").once().expect(200);
    }

    void awaitReady() {
        eventually(() -> readiness().expect(200));
    }

    private Answer readiness() {
        return service.get("/actuator/health/readiness").once();
    }
}
