import { ref } from 'vue';

/** The back office's clock as of its last answer. Pages that show a sale's phase poll, and so keep it fresh. */
export const serverTimeMs = ref(Date.now());
