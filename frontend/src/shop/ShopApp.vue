<script setup lang="ts">
import { useOnline } from '@vueuse/core';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink, RouterView, START_LOCATION, useRouter } from 'vue-router';
import LanguageSwitch from '../shared/LanguageSwitch.vue';
import NoticeBox from '../shared/NoticeBox.vue';
import { shopper, signOut } from './identity/shopper';
import { provider } from './identity/signIn';
import SignInButton from './identity/SignInButton.vue';

const { t } = useI18n();
const online = useOnline();
const main = ref<HTMLElement>();

// As after a page load, the keyboard and the screen reader start again at the content.
useRouter().afterEach((_to, from) => {
  if (from !== START_LOCATION) main.value?.focus({ preventScroll: true });
});
</script>

<template>
  <header class="row">
    <RouterLink class="brand" :to="{ name: 'sales' }">
      <img src="../shared/bolt.svg" alt="" width="30" height="30" />Flashsale
    </RouterLink>
    <nav class="row">
      <RouterLink class="plain" :to="{ name: 'orders' }">{{ t('orders.title') }}</RouterLink>
      <LanguageSwitch />
    </nav>
  </header>
  <main ref="main" class="stack" tabindex="-1">
    <div role="status">
      <NoticeBox v-if="!online" tone="warning" :title="t('trouble.offline.title')">{{
        t('trouble.offline.text')
      }}</NoticeBox>
    </div>
    <RouterView v-slot="{ Component, route }">
      <component :is="Component" :key="`${route.path} ${shopper?.name ?? ''}`" />
    </RouterView>
  </main>
  <footer v-if="shopper?.name" class="row muted">
    <span>{{ t('identity.signedIn', { name: shopper.label }) }}</span>
    <button type="button" class="plain" @click="signOut">{{ t('identity.signOut') }}</button>
  </footer>
  <footer v-else-if="provider && $route.name !== 'signed-in'" class="row muted">
    <span>{{ t('identity.haveAccount') }}</span>
    <SignInButton class="plain" />
  </footer>
</template>

<style scoped>
header,
main,
footer {
  max-width: 72rem;
  margin-inline: auto;
  padding: 0.9rem clamp(1rem, 4vw, 2rem);
}
main {
  padding-block: clamp(0rem, 2vw, 1.75rem) 3rem;
  outline: 0;
}
nav {
  gap: 1.4rem;
}
footer {
  flex-wrap: wrap;
  justify-content: center;
  row-gap: 0;
}
footer :deep(.plain) {
  color: var(--ink);
  text-decoration: underline;
  text-underline-offset: 0.2em;
}
.brand {
  display: flex;
  align-items: center;
  gap: 0.55rem;
  font-size: 1.25rem;
  font-weight: 700;
  letter-spacing: -0.03em;
  text-decoration: none;
  white-space: nowrap;
}
</style>
