/** Numbers joined into groups. The least number of a group stands for it. */
export class Groups {
  readonly #parents = new Map<number, number>();

  has(item: number): boolean {
    return this.#parents.has(item);
  }

  leaderOf(item: number): number {
    let leader = item;
    for (let parent; (parent = this.#parents.get(leader) ?? leader) !== leader; leader = parent) {
      this.#parents.set(leader, this.#parents.get(parent) ?? parent);
    }
    return leader;
  }

  join(a: number, b: number): void {
    const leaders = [this.leaderOf(a), this.leaderOf(b)];
    for (const leader of leaders) this.#parents.set(leader, Math.min(...leaders));
  }

  entries(): [item: number, leader: number][] {
    return [...this.#parents.keys()].map((item) => [item, this.leaderOf(item)]);
  }
}

interface CropInLump {
  id: number;
  lump: number | null;
}

/** A crop without a lump is its own, and stands in as minus its id. */
export function lumpKeyOf({ id, lump }: CropInLump): number {
  return lump ?? -id;
}

export function countLumps(crops: readonly CropInLump[]): number {
  return new Set(crops.map(lumpKeyOf)).size;
}

/** Joins the lumps of crops that have the same `alikeGroup`. */
export function joinLumps(crops: readonly (CropInLump & { alikeGroup: number | null })[]): Groups {
  const joined = new Groups();
  for (const [first, ...others] of Map.groupBy(crops, ({ alikeGroup }) => alikeGroup).values()) {
    for (const other of others) joined.join(lumpKeyOf(first), lumpKeyOf(other));
  }
  return joined;
}
