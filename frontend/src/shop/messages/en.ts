import type { Refusal } from '../purchase/usePurchase';

const outdated = { title: 'That did not work', text: 'The sale may have changed. Reload the page and try again.' };

export const en = {
  loading: 'Loading',
  identity: { signedIn: 'Signed in as {name}', signOut: 'Sign out' },
  clock: {
    long: { days: 'days', hours: 'hours', minutes: 'minutes', seconds: 'seconds' },
    short: { days: '{value}d', hours: '{value}h', minutes: '{value}m', seconds: '{value}s' },
  },
  trouble: {
    offline: { title: 'You are offline', text: 'This page carries on by itself when you are back.' },
    busy: { title: 'The shop is very busy', text: 'No need to reload: this page keeps trying.' },
    unreachable: { title: 'The shop cannot be reached', text: 'No need to reload: this page keeps trying.' },
  },
  sales: {
    title: 'Sales',
    lead: 'Limited stock, for a limited time.',
    all: 'See all sales',
    from: 'From {price}',
    none: { title: 'Nothing on sale yet', text: 'New sales appear here as soon as they are announced.' },
  },
  sale: {
    startsIn: 'Starts in',
    startsAt: 'Starts {time}',
    endsIn: 'Ends in',
    stale: 'Reconnecting. The stock shown may be out of date.',
    missing: { title: 'No such sale', text: 'Check the link, or see what else is on.' },
  },
  phase: {
    live: 'Live',
    all_reserved: 'All reserved',
    paused: 'Paused',
    not_started: 'Not started',
    sold_out: 'Sold out',
    ended: 'Ended',
  },
  stock: { left: '{available} of {stock} left', held: '{held} reserved' },
  buy: {
    item: 'Item',
    quantity: 'Quantity',
    fewer: 'One fewer',
    more: 'One more',
    now: 'Buy now',
    sending: 'Placing your order…',
    again: 'Send again',
    viewOrder: 'View your order',
    another: 'Start another order',
    limit: 'Limit of {limit} per shopper',
    guest: 'No account needed',
    sandbox: 'Test sale: no money is taken',
    tooFew: { title: 'Not that many left', text: 'Nothing was ordered. Try a smaller quantity.' },
    delay: {
      busy: { title: 'The shop is very busy', text: 'Still trying. You will not end up with two orders.' },
      unreachable: { title: 'The connection dropped', text: 'Still trying. You will not end up with two orders.' },
    },
    unconfirmed: {
      title: 'Your order is not confirmed yet',
      text: 'It may have gone through. Sending it again is safe: you will not end up with two orders.',
    },
  },
  refusal: {
    not_started: { title: 'Not started yet', text: 'Try again when the countdown ends.' },
    ended: { title: 'This sale has ended', text: 'It takes no more orders.' },
    paused: { title: 'This sale is paused', text: 'Stay here: the button comes back when the seller resumes it.' },
    all_reserved: {
      title: 'All reserved, for now',
      text: 'Units come back when others do not pay in time. Stay here and the button comes back with them.',
    },
    sold_out: { title: 'All gone', text: 'Others were quicker this time.' },
    limit_reached: {
      title: 'Limit reached',
      text: 'With your other orders, this would be more than the sale allows each shopper.',
    },
    unauthenticated: {
      title: 'Sign in to buy',
      text: 'Sign in on the seller’s site, and follow its link to this sale.',
    },
    pass_required: {
      title: 'This sale needs an entry pass',
      text: 'This page has no pass for you, so nothing was ordered.',
    },
    idempotency_key_reused: { title: 'You have ordered already', text: 'Look under “My orders” before you buy again.' },
    invalid_request: outdated,
    not_found: outdated,
  } satisfies Record<Exclude<Refusal, 'not_sandbox' | 'rate_limited' | 'busy' | 'outcome_unknown'>, object>,
  status: {
    queued: {
      name: 'Queued',
      title: 'Confirming your order',
      text: 'We have your order. It is safe even if you close this page.',
    },
    awaiting_payment: {
      name: 'Awaiting payment',
      title: 'Reserved for you',
      text: 'Pay before the time runs out to keep it.',
    },
    paid: { name: 'Paid', title: 'It’s yours', text: 'Your payment has arrived. Thank you!' },
    refunded: { name: 'Refunded', title: 'Order refunded', text: 'The seller has refunded this order.' },
    cancelled: { name: 'Cancelled', title: 'Order cancelled', text: 'The units are back on sale.' },
    expired: {
      name: 'Expired',
      title: 'Time ran out',
      text: 'No payment arrived in time, so the reservation was released.',
    },
    rejected: { name: 'Not accepted', title: 'Order not accepted', text: 'We could not reserve this for you.' },
  },
  reason: {
    sold_out: 'The last units went to others before your order was confirmed.',
    limit_reached: 'It would have been more than the sale allows each shopper.',
    shopper: 'You cancelled this order, and its reservation was released.',
    merchant: 'The seller cancelled this order.',
  },
  order: {
    quantity: 'Qty {quantity}',
    number: 'Order',
    placed: 'Placed',
    timeLeft: 'Time left to pay',
    pay: 'Pay {total}',
    pretend: 'Make a test payment',
    payElsewhere: 'The seller will tell you how to pay. Quote the order number below.',
    late: 'The time is up. Checking whether a payment arrived…',
    cancel: 'Cancel order',
    keep: 'Keep my order',
    confirmCancel: 'Yes, cancel and give it up',
    cancelling: 'Cancelling…',
    back: 'Back to the sale',
    unconfirmed: { title: 'That may not have gone through', text: 'If nothing changes here in a moment, try again.' },
    refundDue: {
      title: 'Refund due',
      text: 'A payment came late, twice or in the wrong amount, and could not be used. The seller owes it back to you.',
    },
    missing: {
      title: 'Order not found',
      text: 'An order shows only to the shopper who placed it. Use the same browser, or sign in again on the seller’s site.',
    },
  },
  orders: {
    title: 'My orders',
    none: { title: 'No orders to show', text: 'What you buy in this browser, or while signed in, appears here.' },
  },
};
