<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { money } from '../../shared/language';
import type { Step } from '../api/schema';
import { exactly } from '../parts/times';
import { useWords } from '../parts/words';

defineProps<{ steps: Step[] }>();
const { t } = useI18n();
const word = useWords();
</script>

<template>
  <section class="card panel stack">
    <h2 id="timeline">{{ t('order.timeline') }}</h2>
    <ol aria-labelledby="timeline">
      <li v-for="({ type, at, payment }, index) in steps" :key="index">
        <b>{{ word('step', type) }}</b>
        <span v-if="payment"> · {{ money(payment.amountMinor, payment.currency) }}</span>
        <p class="muted">
          <time :datetime="at">{{ exactly(at) }}</time>
        </p>
      </li>
    </ol>
  </section>
</template>

<style scoped>
li {
  position: relative;
  padding-left: 1.6rem;
  &::before,
  &:not(:last-child)::after {
    content: '';
    position: absolute;
  }
  &::before {
    inset: 0.4rem auto auto 0;
    width: 12px;
    height: 12px;
    border: 2px solid var(--muted);
    border-radius: 50%;
  }
  &:not(:last-child) {
    padding-bottom: 0.8rem;
    &::after {
      inset: calc(0.4rem + 12px) auto -0.4rem 5px;
      border-left: 2px solid var(--line);
    }
  }
  &:last-child::before {
    border-color: var(--accent);
    background: var(--accent);
  }
}
b {
  font-weight: 600;
}
</style>
