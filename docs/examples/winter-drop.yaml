# flashsale sale apply docs/examples/winter-drop.yaml
id: winter-drop
title: Winter drop
startsAt: 2027-02-01T10:00:00+01:00
endsAt: 2027-02-01T12:00:00+01:00
timeZone: Europe/Berlin
currency: EUR
limitPerShopper: 1
paymentWindow: PT10M
admission: proof-of-work
checkoutUrl: https://shop.example/pay?order={orderId}&amount={amountMinor}&currency={currency}
items:
  - sku: eu-42
    title: Runner, size 42
    priceMinor: 12900
    stock: 500
  - sku: eu-43
    title: Runner, size 43
    priceMinor: 12900
    stock: 350
