<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { RouterView, useRouter } from 'vue-router';
import { announcement } from './parts/announcement';
import { session } from './session/session';
import SignInPage from './session/SignInPage.vue';
import SideMenu from './SideMenu.vue';

const main = useTemplateRef<HTMLElement>('main');

// As after a page load, the keyboard and the screen reader start again at the content.
useRouter().afterEach((to, from) => {
  if (to.path !== from.path) main.value?.focus({ preventScroll: true });
});
</script>

<template>
  <div v-if="session" class="frame">
    <SideMenu @skip="main?.focus()" />
    <main ref="main" class="stack" tabindex="-1">
      <RouterView v-slot="{ Component, route }">
        <component :is="Component" :key="JSON.stringify([route.matched[0]?.path, route.params])" />
      </RouterView>
      <p class="toast" role="status">{{ announcement }}</p>
    </main>
  </div>
  <SignInPage v-else />
</template>

<style scoped>
main {
  width: 100%;
  max-width: 84rem;
  margin-inline: auto;
  padding: clamp(1rem, 2.5vw, 2rem) clamp(1rem, 3vw, 2.5rem) 4rem;
  outline: 0;
}
.toast:not(:empty) {
  position: fixed;
  inset: auto 1rem 1.25rem;
  width: fit-content;
  margin-inline: auto;
  padding: 0.7rem 1.2rem;
  border-radius: var(--radius-small);
  background: var(--ink);
  color: var(--page);
  font-weight: 500;
  pointer-events: none;
}
@media (width >= 56rem) {
  .frame {
    display: grid;
    grid-template-columns: 14rem minmax(0, 1fr);
  }
}
</style>
