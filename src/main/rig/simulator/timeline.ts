/**
 * The latest records of a history, in shared memory. One thread appends and any may read: a record is complete
 * before the count admits it, so there is no lock for a dying thread to leave held.
 */
export class Timeline<Field extends string> {
  readonly #count: BigInt64Array;
  readonly #values: Float64Array;

  constructor(
    memory: SharedArrayBuffer,
    byteOffset: number,
    private readonly fields: readonly Field[],
    private readonly capacity: number,
  ) {
    this.#count = new BigInt64Array(memory, byteOffset, 1);
    this.#values = new Float64Array(memory, byteOffset + this.#count.byteLength, fields.length * capacity);
  }

  static bytesFor(fields: readonly string[], capacity: number): number {
    return BigInt64Array.BYTES_PER_ELEMENT + Float64Array.BYTES_PER_ELEMENT * fields.length * capacity;
  }

  append(record: Record<Field, number>): void {
    const start = (Number(Atomics.load(this.#count, 0)) % this.capacity) * this.fields.length;
    this.fields.forEach((field, index) => (this.#values[start + index] = record[field]));
    Atomics.add(this.#count, 0, 1n);
  }

  /** Leaves out the oldest slot, which is the next to be written. */
  *newestFirst(): Generator<Record<Field, number>, undefined> {
    const count = Number(Atomics.load(this.#count, 0));
    for (let number = count - 1; number >= 0 && number > count - this.capacity; number--) {
      const start = (number % this.capacity) * this.fields.length;
      const entries = this.fields.map((field, index) => [field, this.#values[start + index]]);
      yield Object.fromEntries(entries) as Record<Field, number>;
    }
  }
}
