import { useEventListener } from '@vueuse/core';
import { computed, inject, type InjectionKey, provide, reactive, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { onBeforeRouteLeave, useRouter } from 'vue-router';
import { Trouble } from '../api/client';
import type { Sale } from '../api/schema';
import { useAction } from '../api/useAction';
import { announce } from '../parts/announcement';
import { saveSale } from '../sales/sales';
import { priceText } from './amounts';
import { type Draft, draftOf, idFrom, readDraft } from './draft';

interface SaleForm {
  draft: Draft;
  /** The stored sale, unless a new one is being made. */
  edited?: Sale;
  /** What is wrong with a field, in words. */
  mistake: (field: string) => string | undefined;
}

const FORM: InjectionKey<SaleForm> = Symbol();

/** For the parts of the form. */
export const useDraft = () => inject(FORM) as SaleForm;

/** Owns the draft of a new, copied or edited sale, until it is saved or given up. */
export function useSaleForm(source: Sale | undefined, editing: boolean) {
  const { t } = useI18n();
  const router = useRouter();
  const edited = editing ? source : undefined;
  const draft = reactive(draftOf(source));
  if (source && !editing) draft.id = `${source.id.slice(0, 59)}-copy`;
  watch(
    () => draft.title,
    (title, before) => {
      if (!source && draft.id === idFrom(before)) draft.id = idFrom(title);
    },
  );

  let kept = JSON.stringify(draft);
  const unsaved = () => JSON.stringify(draft) !== kept;
  onBeforeRouteLeave(() => !unsaved() || confirm(t('editor.discard')));
  useEventListener('beforeunload', (event) => {
    if (unsaved()) event.preventDefault();
  });

  // Nothing is pointed out, and 10,000 items are not checked at every key, until a save has failed.
  const checking = ref(false);
  const mistakes = computed(() => (checking.value ? readDraft(draft).mistakes : new Map<string, string>()));

  const saving = useAction(async (overwrite: boolean = false) => {
    const { request, mistakes: found } = readDraft(draft);
    checking.value = found.size > 0;
    if (found.size) throw new Trouble({ code: 'mistakes', field: [...found.keys()][0] });
    await saveSale(draft.id, { ...source, ...request }, overwrite ? undefined : (edited?.version ?? 0)).catch(
      (error: unknown) => {
        const exists = !edited && error instanceof Trouble && error.problem.code === 'version_conflict';
        throw exists ? new Trouble({ code: 'id_taken', field: 'id' }) : error;
      },
    );
    kept = JSON.stringify(draft);
    announce(t('editor.saved'));
    await router.push({ name: 'sale', params: { id: draft.id } });
  });

  function mistake(field: string) {
    const own = mistakes.value.get(field);
    if (own) return t(`mistakes.${own}`, { zone: draft.timeZone, example: priceText(129_900, draft.currency) });
    const refusal = saving.trouble?.problem;
    if (refusal?.field !== field || refusal.code === 'mistakes') return undefined;
    return refusal.detail?.replace(`${field} `, '') ?? t(`trouble.${refusal.code}`);
  }

  provide(FORM, { draft, edited, mistake });
  return { draft, edited, mistake, saving };
}
