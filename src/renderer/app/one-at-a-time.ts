/** While `load` runs, further requests share one next run, so that a capture's stream of changes piles up no work. */
export function oneAtATime<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<Value> | undefined;
  return () =>
    (next ??= running.then(() => {
      next = undefined;
      const loading = load();
      running = loading.catch(() => undefined);
      return loading;
    }));
}
