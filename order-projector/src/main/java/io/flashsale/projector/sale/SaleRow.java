package io.flashsale.projector.sale;

import io.flashsale.events.EventCodec;
import io.flashsale.events.OrderIds;
import io.flashsale.events.SaleDefined;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** The newest version of a sale. All but {@code definition} repeats what queries need, and only they read it. */
@Entity
@Table(name = "sales")
class SaleRow {
    @Id
    String id;

    @JdbcTypeCode(SqlTypes.CHAR)
    String tag;

    int version;
    Instant startsAt;
    Instant endsAt;
    int limitPerShopper;
    long paymentWindowMs;
    String title;

    @Nullable
    String timeZone;

    String currency;
    boolean paused;
    boolean sandbox;
    int itemCount;

    @Column(length = Integer.MAX_VALUE)
    byte[] definition;

    SaleRow() {}

    SaleRow(SaleDefined sale) {
        id = sale.id();
        tag = OrderIds.saleTag(sale.id());
        version = sale.version();
        startsAt = sale.startsAt();
        endsAt = sale.endsAt();
        limitPerShopper = sale.limitPerShopper();
        paymentWindowMs = sale.paymentWindow().toMillis();
        title = sale.title();
        timeZone = sale.timeZone();
        currency = sale.currency();
        paused = sale.paused();
        sandbox = sale.sandbox();
        itemCount = sale.items().size();
        definition = EventCodec.encode(sale);
    }

    SaleDefined sale() {
        return EventCodec.decode(definition, SaleDefined.class);
    }
}
