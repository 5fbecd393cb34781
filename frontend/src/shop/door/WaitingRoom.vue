<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { count } from '../../shared/language';
import type { Place } from '../api/schema';
import CountDown from '../clock/CountDown.vue';

const props = defineProps<{ place?: Place; turnEndsAt?: string }>();
const { t } = useI18n();

const state = computed(() => (props.turnEndsAt ? 'admitted' : props.place?.state));
const wait = computed(() => {
  const seconds = props.place?.estimatedWaitSeconds;
  if (seconds === undefined) return undefined;
  return seconds < 60 ? t('room.underAMinute') : t('room.minutes', { minutes: count(Math.round(seconds / 60)) });
});
</script>

<template>
  <div :class="{ unseen: !state }">
    <div class="room stack" :class="state">
      <!-- The position changes too often to be read out each time. -->
      <p class="title" role="status">
        <template v-if="state">{{ t(`room.${state}.title`) }}</template>
      </p>
      <dl v-if="turnEndsAt">
        <div>
          <dt>{{ t('room.timeLeft') }}</dt>
          <dd><CountDown :to="turnEndsAt" /></dd>
        </div>
      </dl>
      <dl v-else-if="place?.position">
        <div>
          <dt>{{ t('room.position') }}</dt>
          <dd>{{ count(place.position) }}</dd>
        </div>
        <div v-if="wait">
          <dt>{{ t('room.wait') }}</dt>
          <dd>{{ wait }}</dd>
        </div>
      </dl>
      <p v-if="state" class="text">{{ t(`room.${state}.text`) }}</p>
    </div>
  </div>
</template>

<style scoped>
.room {
  --gap: 0.6rem;
  padding: 1.1rem 1.25rem;
  border-radius: var(--radius-small);
  background: var(--ink);
  color: var(--page);
  &.early {
    background: var(--sunken);
    color: var(--ink);
  }
  &.admitted {
    background: light-dark(#12633a, #7bdca4);
  }
}
.title {
  font-size: 1.1rem;
  font-weight: 600;
}
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 2.5rem;
}
dt,
.text {
  font-size: 0.9rem;
  opacity: 0.85;
}
dd {
  font-size: clamp(1.9rem, 5vw, 2.5rem);
  font-variant-numeric: tabular-nums;
  font-weight: 700;
  line-height: 1.1;
  letter-spacing: -0.03em;
  b[role='timer'] {
    color: inherit;
    font-weight: inherit;
  }
}
</style>
