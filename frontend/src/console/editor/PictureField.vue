<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { answerOf, api } from '../api/client';
import { fileBody } from '../api/files';
import { useAction } from '../api/useAction';
import FileButton from '../parts/FileButton.vue';
import TroubleNote from '../parts/TroubleNote.vue';

/** `of` names whose picture it is, for a screen reader. */
defineProps<{ of: string; id?: string }>();
const location = defineModel<string | null>({ required: true });
const { t } = useI18n();

// Any other path is one that only the shop serves.
const visible = computed(() => /^(https:|\/images\/[0-9a-f]{64}\.)/.test(location.value ?? ''));
const uploading = useAction(async (file: File) => {
  location.value = (await answerOf(api.POST('/api/admin/images', fileBody(file, 'application/octet-stream')))).path;
});
</script>

<template>
  <div class="stack">
    <div class="picture">
      <img v-if="location && visible" :src="location" :alt="t('picture.of', { name: of })" width="38" height="38" />
      <span v-else-if="location" class="muted">{{ location }}</span>
      <FileButton
        :id="id"
        accept="image/png,image/jpeg,image/webp"
        :pending="uploading.pending"
        @chosen="uploading.run"
      >
        {{ t(location ? 'picture.replace' : 'picture.upload') }} <span class="unseen">{{ of }}</span>
      </FileButton>
      <button v-if="location" type="button" class="plain" @click="location = null">
        {{ t('picture.clear') }} <span class="unseen">{{ t('picture.of', { name: of }) }}</span>
      </button>
    </div>
    <TroubleNote :trouble="uploading.trouble" />
  </div>
</template>

<style scoped>
.stack {
  --gap: 0.4rem;
  grid-template-columns: auto;
  white-space: normal;
}
.picture {
  display: flex;
  align-items: center;
  gap: 0.6rem;
}
img {
  border-radius: var(--radius-small);
  object-fit: cover;
}
.plain {
  padding: 0.4rem 0;
}
</style>
