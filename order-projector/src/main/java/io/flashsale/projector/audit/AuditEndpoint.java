package io.flashsale.projector.audit;

import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class AuditEndpoint {
    private final Auditor auditor;

    AuditEndpoint(Auditor auditor) {
        this.auditor = auditor;
    }

    @GetMapping(path = "/api/admin/sales/{sale}/audit", produces = MediaType.APPLICATION_JSON_VALUE)
    Audit audit(@PathVariable String sale) {
        return auditor.audit(sale);
    }
}
