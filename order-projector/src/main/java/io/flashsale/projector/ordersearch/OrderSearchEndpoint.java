package io.flashsale.projector.ordersearch;

import io.flashsale.events.OrderResult;
import io.flashsale.projector.backoffice.Paging;
import io.flashsale.projector.backoffice.Refusal;
import io.flashsale.projector.chore.SideBySide;
import io.flashsale.projector.sale.Sales;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/admin")
final class OrderSearchEndpoint {
    private static final int EXPORT_CHUNK_ROWS = 2_500;

    private final OrderSearch search;
    private final Sales sales;

    OrderSearchEndpoint(OrderSearch search, Sales sales) {
        this.search = search;
        this.sales = sales;
    }

    @GetMapping("/orders/{id}")
    OrderResult order(@PathVariable String id) {
        return search.find(id).orElseThrow(() -> Refusal.notFound("order"));
    }

    @GetMapping("/sales/{sale}/orders")
    OrderSearch.OrderPage orders(
            @PathVariable String sale,
            @RequestParam(defaultValue = "") String id,
            @RequestParam(defaultValue = "") String shopper,
            @RequestParam(defaultValue = "") String status,
            @RequestParam @Nullable Integer limit,
            @RequestParam @Nullable String after) {
        return search.page(OrderFilter.of(existing(sale), id, shopper, status), Paging.of(limit, after));
    }

    /** Reads in chunks, so that a slow download holds neither a connection nor a snapshot of MySQL. */
    @GetMapping("/sales/{sale}/orders.csv")
    void export(
            @PathVariable String sale,
            @RequestParam(defaultValue = "") String id,
            @RequestParam(defaultValue = "") String shopper,
            @RequestParam(defaultValue = "") String status,
            HttpServletResponse response)
            throws IOException {
        OrderFilter filter = OrderFilter.of(existing(sale), id, shopper, status);
        List<OrderResult> chunk = search.scan(filter, null, EXPORT_CHUNK_ROWS);
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + sale + "-orders.csv\"");
        // Never closed here: after a failure that would end the download as though it were whole.
        OutputStream out = response.getOutputStream();
        out.write(OrderCsv.header());
        out.flush();
        try (var formatting = new SideBySide<byte[]>()) {
            while (!chunk.isEmpty()) {
                List<OrderResult> orders = chunk;
                write(formatting.start(() -> asCsv(orders)), out);
                chunk = orders.size() < EXPORT_CHUNK_ROWS
                        ? List.of()
                        : search.scan(filter, orders.getLast().id(), EXPORT_CHUNK_ROWS);
            }
            write(formatting.finish(), out);
        }
    }

    private static void write(List<byte[]> chunks, OutputStream out) throws IOException {
        for (byte[] rows : chunks) {
            out.write(rows);
        }
    }

    private static byte[] asCsv(List<OrderResult> orders) {
        var rows = new OrderCsv();
        orders.forEach(rows::add);
        return rows.bytes();
    }

    private String existing(String sale) {
        if (!sales.exists(sale)) {
            throw Refusal.notFound("sale");
        }
        return sale;
    }
}
