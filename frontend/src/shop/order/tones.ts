import type { OrderStatus } from '../api/schema';

export const TONES: Record<OrderStatus, string> = {
  queued: 'neutral',
  awaiting_payment: 'hot',
  paid: 'good',
  refunded: 'neutral',
  cancelled: 'neutral',
  expired: 'warning',
  rejected: 'warning',
};
