package io.flashsale.projector.order;

import static io.flashsale.events.OrderStatus.AWAITING_PAYMENT;
import static io.flashsale.events.OrderStatus.CANCELLED;
import static io.flashsale.events.OrderStatus.EXPIRED;
import static io.flashsale.events.OrderStatus.PAID;
import static io.flashsale.events.OrderStatus.REFUNDED;
import static io.flashsale.events.OrderStatus.REJECTED;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.events.CancelRequested;
import io.flashsale.events.DeadlinePassed;
import io.flashsale.events.OrderInput;
import io.flashsale.events.OrderPlaced;
import io.flashsale.events.OrderResult;
import io.flashsale.events.OrderStatus;
import io.flashsale.events.PaymentReported;
import io.flashsale.events.PaymentReturned;
import io.flashsale.events.RefundRequested;
import io.flashsale.events.Units;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrderRulesTest {
    private static final String ID = "o" + "1".repeat(31);
    private static final Instant NOW = Instant.parse("2027-02-01T10:00:00Z");
    private static final Instant PAY_BY = NOW.plusSeconds(600);
    private static final SaleTerms TERMS = new SaleTerms(3, Duration.ofMinutes(10));
    private static final OrderPlaced TWO_UNITS =
            new OrderPlaced(ID, "drop", "eu-42", "shopper-1", 2, 500, "EUR", NOW.minusSeconds(3600));
    private static final Map<String, OrderInput> INPUTS = Map.of(
            "placed again", TWO_UNITS,
            "payment", new PaymentReported(ID, "new", 500, "EUR", PAY_BY),
            "late payment", new PaymentReported(ID, "new", 500, "EUR", PAY_BY.plusMillis(1)),
            "wrong amount", new PaymentReported(ID, "new", 499, "EUR", NOW),
            "wrong currency", new PaymentReported(ID, "new", 500, "USD", NOW),
            "cancel", new CancelRequested(ID, false, null),
            "deadline", new DeadlinePassed(ID, PAY_BY.plusMillis(1)),
            "early deadline", new DeadlinePassed(ID, PAY_BY),
            "refund", new RefundRequested(ID, true),
            "settlement", new PaymentReturned(ID, "first"));

    /** A cell is the status that follows; {@code !} stays and is due a refund; {@code -} changes nothing. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # input        | awaiting  | paid     | refunded | cancelled | expired | rejected
            placed again   | -         | -        | -        | -         | -       | -
            payment        | paid      | !        | !        | !         | !       | !
            late payment   | !         | !        | !        | !         | !       | !
            wrong amount   | !         | !        | !        | !         | !       | !
            wrong currency | !         | !        | !        | !         | !       | !
            cancel         | cancelled | -        | -        | -         | -       | -
            deadline       | expired   | -        | -        | -         | -       | -
            early deadline | -         | -        | -        | -         | -       | -
            refund         | -         | refunded | -        | -         | -       | -
            settlement     | -         | -        | -        | -         | -       | -
            """)
    void eachInputMeetsEachStatus(
            String input,
            String awaiting,
            String paid,
            String refunded,
            String cancelled,
            String expired,
            String rejected) {
        Map.of(
                        AWAITING_PAYMENT,
                        awaiting,
                        PAID,
                        paid,
                        REFUNDED,
                        refunded,
                        CANCELLED,
                        cancelled,
                        EXPIRED,
                        expired,
                        REJECTED,
                        rejected)
                .forEach((status, cell) -> {
                    OrderResult before = orderThatIs(status);
                    OrderResult after = apply(before, INPUTS.get(input));
                    assertThat(after.status().code())
                            .as("%s when %s", input, status)
                            .isEqualTo(cell.length() == 1 ? status.code() : cell);
                    assertThat(after.refundDue()).isEqualTo(cell.equals("!"));
                    assertThat(after.version()).isEqualTo(before.version() + (cell.equals("-") ? 0 : 1));
                    assertThat(after.payBy()).isEqualTo(before.payBy());
                    assertThat(apply(after, INPUTS.get(input))).as("a repeat").isEqualTo(after);
                });
    }

    @Test
    void thePaymentWindowStartsWhenTheOrderIsConfirmed() {
        assertThat(orderThatIs(AWAITING_PAYMENT).payBy()).isEqualTo(PAY_BY);
    }

    @ParameterizedTest
    @CsvSource({"2, 1,", "1, 1, sold_out", "2, 2, limit_reached", "0, 2, limit_reached"})
    void anOrderNeedsBothStockAndRoomInTheLimit(long available, long owned, String reason) {
        OrderResult order = OrderRules.place(TWO_UNITS, TERMS, available, new Standing(4, owned), NOW);

        assertThat(order.reason()).isEqualTo(reason);
        assertThat(order.units()).isEqualTo(reason == null ? new Units(2, 0, 0) : Units.NONE);
        assertThat(order.sequence()).isEqualTo(4);
    }

    @Test
    void theMerchantChoosesWhetherRefundedUnitsGoBackOnSale() {
        assertThat(apply(orderThatIs(PAID), new RefundRequested(ID, true)).units())
                .isEqualTo(Units.NONE);
        assertThat(apply(orderThatIs(PAID), new RefundRequested(ID, false)).units())
                .isEqualTo(new Units(0, 0, 2));
    }

    @Test
    void aRefundStaysDueUntilEveryStrayPaymentIsReturned() {
        OrderResult order = orderThatIs(EXPIRED);
        order = apply(order, new PaymentReported(ID, "a", 500, "EUR", NOW));
        order = apply(order, new PaymentReported(ID, "b", 500, "EUR", NOW));

        order = apply(order, new PaymentReturned(ID, "a"));
        assertThat(order.refundDue()).isTrue();
        order = apply(order, new PaymentReturned(ID, "b"));
        assertThat(order.refundDue()).isFalse();
        assertThat(apply(order, new PaymentReported(ID, "a", 500, "EUR", NOW))).isEqualTo(order);
    }

    private static OrderResult orderThatIs(OrderStatus status) {
        OrderResult held = OrderRules.place(TWO_UNITS, TERMS, status == REJECTED ? 0 : 2, Standing.NEWCOMER, NOW);
        return switch (status) {
            case PAID -> apply(held, new PaymentReported(ID, "first", 500, "EUR", NOW));
            case REFUNDED -> apply(orderThatIs(PAID), INPUTS.get("refund"));
            case CANCELLED -> apply(held, INPUTS.get("cancel"));
            case EXPIRED -> apply(held, INPUTS.get("deadline"));
            default -> held;
        };
    }

    /** Decided a day late: only the times in the inputs may count. */
    private static OrderResult apply(OrderResult order, OrderInput input) {
        return OrderRules.apply(order, input, NOW.plus(Duration.ofDays(1)));
    }
}
