package io.flashsale.system.workload;

import io.flashsale.system.harness.Stack;
import io.flashsale.system.workload.History.Errand;
import org.junit.jupiter.api.Test;

class WorkloadTest {
    @Test
    void anUndisturbedSaleKeepsEveryPromise() {
        try (Workload workload = Workload.start(Stack.shared())) {
            workload.awaitSuccesses(Errand.PAY, 5);
            workload.awaitSuccesses(Errand.CANCEL, 5);
            workload.verify();
        }
    }
}
