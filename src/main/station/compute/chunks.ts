export function* chunksOf<Item>(items: readonly Item[], size: number): Generator<[chunk: Item[], start: number]> {
  for (let start = 0; start < items.length; start += size) yield [items.slice(start, start + size), start];
}
