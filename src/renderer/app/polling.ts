import { onMounted, onUnmounted } from 'vue';

/** Calls `refresh` for as long as the component is shown, never while the last call is still under way. */
export function usePolling(everyMs: number, refresh: () => Promise<unknown>): void {
  let isShown = true;
  onUnmounted(() => (isShown = false));
  onMounted(async () => {
    while (isShown) {
      const pause = new Promise((resolve) => setTimeout(resolve, everyMs));
      // The status bar already says why the station does not answer.
      await refresh().catch(() => undefined);
      await pause;
      // A hidden page gets no animation frames, and so asks for nothing.
      await new Promise(requestAnimationFrame);
    }
  });
}
