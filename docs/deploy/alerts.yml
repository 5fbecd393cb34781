# Prometheus alert rules. Each alert has a section of its name in docs/operations.md.
groups:
  - name: flashsale
    rules:
      - alert: FlashsaleServiceDown
        expr: up{job=~"flashsale-.*"} == 0
        for: 1m
        labels: { severity: critical }
        annotations: { summary: "{{ $labels.job }} at {{ $labels.instance }} does not answer" }
      - alert: FlashsaleBreakerOpen
        expr: flashsale_breaker_open == 1
        for: 30s
        labels: { severity: critical }
        annotations: { summary: "{{ $labels.instance }} cannot reach {{ $labels.server }}" }
      - alert: FlashsalePartUnhealthy
        expr: min by (part) (flashsale_part_up{part=~"shop|redis|kafka|mysql"}) == 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: "{{ $labels.part }} is down or degraded" }
      - alert: FlashsaleOrdersWaiting
        expr: max(flashsale_oldest_queued_seconds{topic="flashsale.orders"}) > 30
        for: 30s
        labels: { severity: critical }
        annotations: { summary: "The oldest queued order has waited {{ $value | humanizeDuration }}" }
      - alert: FlashsaleResultsWaiting
        expr: max(flashsale_oldest_queued_seconds{topic="flashsale.results"}) > 30
        for: 30s
        labels: { severity: critical }
        annotations: { summary: "Shoppers see statuses that are {{ $value | humanizeDuration }} old" }
      - alert: FlashsaleSheddingLoad
        expr: sum(rate(flashsale_refusals_total{code="busy"}[2m])) > 0.05 * sum(rate(flashsale_purchase_requests_total[2m])) + 1
        for: 2m
        labels: { severity: warning }
        annotations: { summary: "The shop answers busy {{ $value | humanize }} times a second" }
      - alert: FlashsaleOutcomesUnknown
        expr: sum(rate(flashsale_refusals_total{code="outcome_unknown"}[2m])) > 1
        for: 2m
        labels: { severity: warning }
        annotations: { summary: "Writes to Redis or Kafka time out" }
      - alert: FlashsaleInternalErrors
        expr: sum(increase(flashsale_refusals_total{code="internal_error"}[5m])) > 0
        labels: { severity: warning }
        annotations: { summary: "The shop answered 500" }
      - alert: FlashsaleStockDrift
        expr: max(flashsale_drift_units) > 0
        for: 5m
        labels: { severity: critical }
        annotations: { summary: "Redis and MySQL disagree about {{ $value }} units" }
      - alert: FlashsaleOrdersRejected
        expr: sum(increase(flashsale_orders_total{status="rejected"}[10m])) > 0
        labels: { severity: warning }
        annotations: { summary: "MySQL turned down orders that Redis had accepted" }
      - alert: FlashsaleInputsParked
        expr: sum(increase(flashsale_inputs_parked_total[15m])) > 0
        labels: { severity: warning }
        annotations: { summary: "Records of the orders topic became dead letters" }
      - alert: FlashsaleRefundsDue
        expr: sum(increase(flashsale_refunds_due_total[1h])) > 0
        labels: { severity: info }
        annotations: { summary: "Payments arrived that could not be applied" }
