<script setup lang="ts">
import { onMounted, ref } from 'vue';
import { useRouter } from 'vue-router';
import PagePlaceholder from '../PagePlaceholder.vue';
import { openId, provider, providerKnown } from './signIn';
import SignInButton from './SignInButton.vue';
import { acceptToken } from './shopper';

const router = useRouter();
const failed = ref(false);

onMounted(async () => {
  const address = location.href;
  await providerKnown;
  try {
    if (!provider.value) throw new Error('This shop has no provider');
    const { token, returnTo } = await (await openId()).finishSigningIn(provider.value, address);
    // In this order, since a change of shopper starts the page afresh, and a code is good only once.
    await router.replace(returnTo);
    acceptToken(token);
  } catch {
    failed.value = true;
  }
});
</script>

<template>
  <PagePlaceholder :why="failed ? 'identity.failed' : undefined">
    <SignInButton class="button primary" return-to="/" />
  </PagePlaceholder>
</template>
