import { onMounted, onUnmounted } from 'vue';

function isTaken({ target, ctrlKey, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  const isTyping = target.matches('textarea, input:not([type=radio], [type=checkbox])');
  return target.closest('[role=dialog]') !== null || (isTyping && !(ctrlKey && code === 'Enter'));
}

/** Keys such as `KeyC` or `Ctrl+Enter`, by their place on the keyboard, so that a Chinese input method is no bar. */
export function useKeys(actions: Record<string, () => unknown>): void {
  const onKey = (event: KeyboardEvent): void => {
    const action = actions[`${event.ctrlKey ? 'Ctrl+' : ''}${event.shiftKey ? 'Shift+' : ''}${event.code}`];
    if (!action || event.altKey || event.metaKey || isTaken(event)) return;
    event.preventDefault();
    if (!event.repeat) void action();
  };
  onMounted(() => window.addEventListener('keydown', onKey));
  onUnmounted(() => window.removeEventListener('keydown', onKey));
}
