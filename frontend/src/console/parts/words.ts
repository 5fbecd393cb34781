import { useI18n } from 'vue-i18n';

/** Translates a code of the back office. One that is newer than the console is shown as it is. */
export function useWords() {
  const i18n = useI18n();
  return (group: string, code: string, otherwise = code) => {
    const key = `${group}.${code.replace(/\W/g, '_')}`;
    return i18n.te(key) ? i18n.t(key) : otherwise;
  };
}
