<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import TroubleNote from '../parts/TroubleNote.vue';
import WhenLoaded from '../parts/WhenLoaded.vue';
import SalePicker from './SalePicker.vue';
import { useChosenSale } from './useChosenSale';

/** The frame of a page about one sale at a time: a row of filters that starts with the sale, then the content. */
const props = defineProps<{ follow?: boolean }>();
const emit = defineEmits<{ submit: [] }>();
const { t } = useI18n();
const chosen = useChosenSale({ follow: props.follow });
</script>

<template>
  <template v-if="chosen.id">
    <form class="filters" role="search" @submit.prevent="emit('submit')">
      <SalePicker
        :model-value="follow ? chosen.asked : chosen.id"
        :sales="chosen.sales.value"
        :blank="follow ? t('live.follow') : undefined"
        @update:model-value="chosen.asked = $event ?? ''"
      />
      <slot :id="chosen.id" name="filters" :summary="chosen.summary" />
    </form>
    <TroubleNote v-if="!chosen.sales.value" :trouble="chosen.sales.trouble" />
    <slot :id="chosen.id" :summary="chosen.summary" />
  </template>
  <WhenLoaded v-else :of="chosen.sales">
    <p class="card empty">{{ t('sales.none') }}</p>
  </WhenLoaded>
</template>
