package io.flashsale.projector.changelog;

import io.flashsale.projector.backoffice.Paging;
import io.flashsale.projector.backoffice.Refusal;
import io.flashsale.projector.changelog.ChangeLog.Change;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/admin/changes")
final class ChangeEndpoint {
    record ChangePage(List<Change> changes, @Nullable String next) {}

    private final ChangeLog log;

    ChangeEndpoint(ChangeLog log) {
        this.log = log;
    }

    @GetMapping
    ChangePage list(
            @RequestParam(defaultValue = "") String sale,
            @RequestParam @Nullable Integer limit,
            @RequestParam @Nullable String after) {
        Paging paging = Paging.of(limit, after);
        List<Change> found = log.newest(sale, paging.belowNumber(), paging.rowsToRead());
        return new ChangePage(paging.page(found), paging.next(found, Change::id));
    }

    @GetMapping("/{id}")
    Change get(@PathVariable long id) {
        return log.find(id).orElseThrow(() -> Refusal.notFound("change"));
    }
}
