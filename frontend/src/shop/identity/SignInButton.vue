<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRoute } from 'vue-router';
import NoticeBox from '../../shared/NoticeBox.vue';
import { openId, provider } from './signIn';

defineOptions({ inheritAttrs: false });
const props = defineProps<{ label?: string; returnTo?: string }>();
const { t } = useI18n();
const route = useRoute();
const leaving = ref(false);
const failed = ref(false);

async function signIn() {
  if (!provider.value || leaving.value) return;
  [leaving.value, failed.value] = [true, false];
  try {
    await (await openId()).leaveToSignIn(provider.value, props.returnTo ?? route.fullPath);
  } catch {
    failed.value = true;
  }
  leaving.value = false;
}
</script>

<template>
  <template v-if="provider">
    <div role="status">
      <NoticeBox v-if="failed" tone="warning" :title="t('identity.unreachable.title')">{{
        t('identity.unreachable.text')
      }}</NoticeBox>
    </div>
    <button type="button" v-bind="$attrs" @click="signIn">
      <span v-if="leaving" class="spinner" />{{ label ?? t('identity.signIn') }}
    </button>
  </template>
</template>
