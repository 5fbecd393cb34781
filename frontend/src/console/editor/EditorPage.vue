<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { Trouble } from '../api/client';
import { useLoaded } from '../api/useLoaded';
import PageHead from '../parts/PageHead.vue';
import TroubleNote from '../parts/TroubleNote.vue';
import WhenLoaded from '../parts/WhenLoaded.vue';
import { readSale } from '../sales/sales';
import { mayChange } from '../session/session';
import SaleForm from './SaleForm.vue';

const props = defineProps<{ id?: string; purpose?: 'edit' | 'copy' }>();
const { t } = useI18n();
const source = useLoaded(async (signal) => (props.id ? readSale(props.id, signal) : null));
</script>

<template>
  <PageHead :title="t(`editor.${purpose ?? 'new'}`)" />
  <WhenLoaded v-if="mayChange" v-slot="{ value }" :of="source">
    <SaleForm :source="value ?? undefined" :editing="purpose === 'edit'" />
  </WhenLoaded>
  <TroubleNote v-else :trouble="new Trouble({ code: 'forbidden' })" />
</template>
