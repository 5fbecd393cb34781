package io.flashsale.projector.sale;

import io.flashsale.events.Fields;
import io.flashsale.events.SaleDefined;
import io.flashsale.projector.backoffice.Paging;
import io.flashsale.projector.backoffice.Refusal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/api/admin/sales", produces = MediaType.APPLICATION_JSON_VALUE)
final class SaleEndpoint {
    private static final Pattern QUOTED_VERSION = Pattern.compile("\"([0-9]{1,9})\"");

    record SalePage(List<SaleSummary> sales, @Nullable String next) {}

    private final Sales sales;
    private final SaleChanges changes;
    private final ItemStocks stocks;

    SaleEndpoint(Sales sales, SaleChanges changes, ItemStocks stocks) {
        this.sales = sales;
        this.changes = changes;
        this.stocks = stocks;
    }

    @GetMapping
    SalePage list(@RequestParam @Nullable Integer limit, @RequestParam @Nullable String after) {
        Paging paging = Paging.of(limit, after);
        String last = paging.after();
        Fields.require(last == null || sales.exists(last), "after", Paging.NOT_A_CURSOR);
        List<SaleSummary> found = sales.newest(last, paging.rowsToRead());
        return new SalePage(paging.page(found), paging.next(found, SaleSummary::id));
    }

    @GetMapping("/{sale}")
    SaleView get(@PathVariable String sale) {
        return view(sales.find(sale).orElseThrow(() -> Refusal.notFound("sale")));
    }

    @PutMapping(path = "/{sale}", consumes = MediaType.APPLICATION_JSON_VALUE)
    ResponseEntity<SaleView> put(
            @PathVariable String sale,
            @RequestBody SaleRequest request,
            @RequestHeader(HttpHeaders.IF_MATCH) @Nullable String ifMatch) {
        SaleChanges.Change change = changes.put(sale, request, ifMatch == null ? null : versionIn(ifMatch));
        return ResponseEntity.status(change.before() == null ? HttpStatus.CREATED : HttpStatus.OK)
                .body(view(change.after()));
    }

    @PostMapping("/{sale}/pause")
    SaleView pause(@PathVariable String sale) {
        return view(changes.setPaused(sale, true).after());
    }

    @PostMapping("/{sale}/resume")
    SaleView resume(@PathVariable String sale) {
        return view(changes.setPaused(sale, false).after());
    }

    private SaleView view(SaleDefined sale) {
        return SaleView.of(sale, stocks.taken(sale.id()));
    }

    private static int versionIn(String ifMatch) {
        Matcher version = QUOTED_VERSION.matcher(ifMatch);
        Fields.require(version.matches(), HttpHeaders.IF_MATCH, "must be a version in quotes, such as \"3\"");
        return Integer.parseInt(version.group(1));
    }
}
