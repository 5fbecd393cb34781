<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { count } from '../../shared/language';
import type { Sale } from '../api/schema';
import { spanOf } from '../editor/amounts';
import { inUnit, inZone } from '../parts/times';
import { useWords } from '../parts/words';

defineProps<{ sale: Sale }>();
const { t } = useI18n();
const word = useWords();

function spelled(duration: string) {
  const { amount, unit } = spanOf(duration);
  return inUnit(amount, unit, 'long');
}
</script>

<template>
  <div class="card panel columns wide">
    <dl class="facts">
      <dt>{{ t('columns.starts') }}</dt>
      <dd>{{ inZone(sale.startsAt, sale.timeZone) }}</dd>
      <dt>{{ t('columns.ends') }}</dt>
      <dd>{{ inZone(sale.endsAt, sale.timeZone) }}</dd>
      <dt>{{ t('editor.paymentWindow') }}</dt>
      <dd>{{ spelled(sale.paymentWindow) }}</dd>
    </dl>
    <dl class="facts">
      <dt>{{ t('editor.admission') }}</dt>
      <dd>{{ word('admission', sale.admission) }}</dd>
      <dt>{{ t('editor.limitPerShopper') }}</dt>
      <dd>{{ count(sale.limitPerShopper) }}</dd>
      <dt>{{ t('sale.buyers') }}</dt>
      <dd>{{ t(sale.allowGuests ? 'sale.guestsToo' : 'sale.signedInOnly') }}</dd>
    </dl>
  </div>
</template>
