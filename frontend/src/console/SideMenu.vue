<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import LanguageSwitch from '../shared/LanguageSwitch.vue';
import { session } from './session/session';
import { forgetToken } from './session/token';

const GROUPS = {
  merchant: ['sales', 'orders', 'refundsDue', 'webhooks', 'changes'],
  operator: ['live', 'partitions', 'audit', 'deadLetters', 'health'],
  analyst: ['report'],
};

defineEmits<{ skip: [] }>();
const { t } = useI18n();
const unfolded = ref(false);
</script>

<template>
  <header :class="{ unfolded }">
    <button type="button" class="button skip" @click="$emit('skip')">{{ t('menu.skip') }}</button>
    <div class="row">
      <RouterLink class="brand cluster" :to="{ name: 'sales' }">
        <img src="../shared/bolt.svg" alt="" width="28" height="28" />Flashsale
      </RouterLink>
      <button type="button" class="button small fold" :aria-expanded="unfolded" @click="unfolded = !unfolded">
        {{ t('menu.title') }}
      </button>
    </div>
    <nav class="stack" :aria-label="t('menu.title')">
      <div v-for="(pages, group) in GROUPS" :key="group">
        <p :id="group" class="group">{{ t(`menu.${group}`) }}</p>
        <ul :aria-labelledby="group">
          <li v-for="page in pages" :key="page">
            <RouterLink :to="{ name: page }" :class="{ here: $route.meta.section === page }" @click="unfolded = false">
              {{ t(`${page}.title`) }}
            </RouterLink>
          </li>
        </ul>
      </div>
    </nav>
    <div class="account muted">
      <p>{{ t(`session.${session?.role}`) }}</p>
      <div class="row">
        <button type="button" class="plain" @click="forgetToken">{{ t('session.signOut') }}</button>
        <LanguageSwitch />
      </div>
    </div>
  </header>
</template>

<style scoped>
header {
  display: flex;
  flex-direction: column;
  gap: 1.5rem;
  padding: 0.75rem 1rem;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
.brand {
  font-size: 1.25rem;
  font-weight: 700;
  letter-spacing: -0.03em;
  text-decoration: none;
}
.skip {
  position: absolute;
  &:not(:focus) {
    translate: 0 -10rem;
  }
}
.group {
  padding: 0 0.65rem 0.25rem;
  color: var(--muted);
  font-size: 0.76rem;
  font-weight: 600;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
li a {
  display: block;
  padding: 0.42rem 0.65rem;
  border-radius: var(--radius-small);
  font-weight: 500;
  text-decoration: none;
  &:hover {
    background: var(--page);
  }
  &.here {
    background: var(--sunken);
    font-weight: 700;
  }
}
.account {
  margin-top: auto;
  padding-inline: 0.65rem;
  .plain {
    color: var(--ink);
  }
}
@media (width < 56rem) {
  header:not(.unfolded) :is(nav, .account) {
    display: none;
  }
}
@media (width >= 56rem) {
  header {
    position: sticky;
    top: 0;
    height: 100dvh;
    padding: 1.5rem 0.85rem 0.5rem;
    overflow-y: auto;
    border-right: 1px solid var(--line);
    border-bottom: 0;
  }
  .brand {
    padding-inline: 0.65rem;
  }
  .fold {
    display: none;
  }
}
</style>
