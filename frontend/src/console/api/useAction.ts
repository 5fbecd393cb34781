import { shallowReactive } from 'vue';
import { type Trouble, troubleIn } from './client';

/** Runs what a button asks for, once at a time. `run` tells whether it succeeded. */
export function useAction<Arguments extends unknown[]>(act: (...args: Arguments) => Promise<unknown>) {
  const action = shallowReactive({ pending: false, trouble: undefined as Trouble | undefined, run });

  async function run(...args: Arguments): Promise<boolean> {
    if (action.pending) return false;
    action.pending = true;
    action.trouble = undefined;
    try {
      await act(...args);
      return true;
    } catch (error) {
      action.trouble = troubleIn(error);
      return false;
    } finally {
      action.pending = false;
    }
  }

  return action;
}
