package io.flashsale.projector.order;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.events.CancelRequested;
import io.flashsale.events.DeadlinePassed;
import io.flashsale.events.OrderInput;
import io.flashsale.events.OrderPlaced;
import io.flashsale.events.OrderResult;
import io.flashsale.events.Payment;
import io.flashsale.events.PaymentReported;
import io.flashsale.events.PaymentReturned;
import io.flashsale.events.RefundRequested;
import io.flashsale.events.Units;
import io.flashsale.events.UnmatchedPayment;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Feeds the rules repeated and shuffled inputs, in batches of any size, and checks the promises after each batch. */
class BookSimulationTest {
    private static final Instant NOW = Instant.parse("2027-02-01T10:00:00Z");
    private static final int STOCK = 12;
    private static final int LIMIT = 3;
    private static final InSale ITEM = new InSale("drop", "eu-42");
    private static final Set<String> LEGAL_STEPS = Set.of(
            "null>AWAITING_PAYMENT",
            "null>REJECTED",
            "AWAITING_PAYMENT>PAID",
            "AWAITING_PAYMENT>CANCELLED",
            "AWAITING_PAYMENT>EXPIRED",
            "PAID>REFUNDED");

    private final Map<String, OrderResult> orders = new HashMap<>();
    private final Map<String, UnmatchedPayment> unmatched = new HashMap<>();
    private Units counted = Units.NONE;

    static IntStream seeds() {
        return IntStream.range(0, 60);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void thePromisesHoldWhateverArrivesWhen(int seed) {
        var random = new Random(seed);
        List<OrderInput> inputs = inputs(random);
        for (int from = 0; from < inputs.size(); ) {
            int to = Math.min(inputs.size(), from + 1 + random.nextInt(25));
            decide(inputs.subList(from, to));
            from = to;
        }

        Set<String> onRecord = new HashSet<>(unmatched.keySet());
        orders.values().forEach(order -> order.payments().forEach(payment -> onRecord.add(payment.paymentId())));
        assertThat(onRecord)
                .as("no payment is lost")
                .isEqualTo(inputs.stream()
                        .filter(PaymentReported.class::isInstance)
                        .map(input -> ((PaymentReported) input).paymentId())
                        .collect(toSet()));
        assertThat(orders).as("no order is lost").hasSize(30);
    }

    private void decide(List<OrderInput> batch) {
        Map<InSale, Standing> standings = new HashMap<>();
        for (OrderResult order : orders.values()) {
            InSale shopper = new InSale(order.sale(), order.shopper());
            Standing before = standings.getOrDefault(shopper, Standing.NEWCOMER);
            standings.put(shopper, before.with(order.sequence(), order.units().owned()));
        }
        var book = new Book(
                Map.copyOf(orders),
                unmatched.values(),
                Map.of("drop", new SaleTerms(LIMIT, Duration.ofSeconds(10))),
                Map.of(ITEM, STOCK - counted.taken()),
                standings);
        batch.forEach(input -> assertThat(book.decide(input, NOW)).isTrue());
        book.changedOrders().forEach(order -> orders.put(order.id(), order));
        book.changedUnmatchedPayments()
                .forEach(stray -> unmatched.put(stray.payment().paymentId(), stray));
        counted = counted.plus(book.movedUnits().getOrDefault(ITEM, Units.NONE));

        book.changes().forEach(BookSimulationTest::checkStep);
        checkTotals();
        var outcomes = book.takeOutcomes();
        for (OrderInput input : batch) {
            if (input instanceof OrderPlaced) {
                assertThat(outcomes).as("a repeat is answered too").contains(orders.get(input.orderId()));
            }
        }
    }

    private static void checkStep(OrderChange step) {
        OrderResult before = step.before();
        assertThat(step.after().version()).isEqualTo(before == null ? 1 : before.version() + 1);
        if (before == null || before.status() != step.after().status()) {
            assertThat((before == null ? null : before.status()) + ">"
                            + step.after().status())
                    .isIn(LEGAL_STEPS);
        }
    }

    private void checkTotals() {
        Units total = Units.NONE;
        Map<String, Long> owned = new HashMap<>();
        Set<String> sequences = new HashSet<>();
        for (OrderResult order : orders.values()) {
            total = total.plus(order.units());
            owned.merge(order.shopper(), order.units().owned(), Long::sum);
            assertThat(sequences.add(order.shopper() + "#" + order.sequence())).isTrue();
            assertThat(order.payments())
                    .filteredOn(payment -> payment.state() == Payment.State.APPLIED)
                    .hasSize(Set.of("paid", "refunded").contains(order.status().code()) ? 1 : 0);
            assertThat(order.payments())
                    .as("money is due in one place only")
                    .noneMatch(payment -> unmatched.containsKey(payment.paymentId())
                            && unmatched.get(payment.paymentId()).payment().state() != Payment.State.APPLIED);
        }
        assertThat(counted).isEqualTo(total);
        assertThat(total.taken()).isLessThanOrEqualTo(STOCK);
        assertThat(owned.values()).allMatch(units -> units <= LIMIT);
    }

    private static List<OrderInput> inputs(Random random) {
        List<OrderInput> inputs = new ArrayList<>();
        for (int n = 0; n < 30; n++) {
            String id = "o%031d".formatted(n);
            int quantity = 1 + random.nextInt(2);
            var placed =
                    new OrderPlaced(id, "drop", "eu-42", "shopper-" + random.nextInt(8), quantity, 100, "EUR", NOW);
            inputs.add(placed);
            for (OrderInput input : List.of(
                    placed,
                    new PaymentReported(id, id + "a", 100, "EUR", NOW.plusSeconds(random.nextInt(14))),
                    new PaymentReported(id, id + "b", 99 + random.nextInt(2), "EUR", NOW),
                    new PaymentReturned(id, id + "b"),
                    new CancelRequested(id, false, random.nextBoolean() ? placed : null),
                    new DeadlinePassed(id, NOW.plusSeconds(random.nextInt(20))),
                    new RefundRequested(id, random.nextBoolean()))) {
                inputs.addAll(Collections.nCopies(random.nextInt(3), input));
            }
        }
        Collections.shuffle(inputs, random);
        return inputs;
    }
}
