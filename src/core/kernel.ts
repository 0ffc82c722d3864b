import { roundUp } from '#shared/arithmetic.ts';

const PAGE_BYTES = 65_536;
const ALIGNMENT_BYTES = 64;
/** Kernels may read, and overwrite with rubbish, up to one vector past the end of a block. */
const OVERRUN_BYTES = 16;

export interface ArrayType<View> {
  BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): View;
}

/** An array in a kernel's memory. Growing that memory kills every view of it, so take `view` after allocating. */
export interface Block<View> {
  readonly address: number;
  readonly view: View;
}

/** One instance of a module from native/kernels, with a stack of blocks in its memory. */
export class Kernel<Exports> {
  readonly exports: Exports;
  readonly #memory: WebAssembly.Memory;
  #top: number;

  constructor(wasmBytes: Uint8Array<ArrayBuffer>) {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasmBytes));
    this.exports = exports as Exports;
    this.#memory = exports.memory as WebAssembly.Memory;
    this.#top = this.#memory.buffer.byteLength;
  }

  /** A zeroed block that lives until the enclosing `scoped` call returns, or for good outside one. */
  allocate<View>(type: ArrayType<View>, length: number): Block<View> {
    const memory = this.#memory;
    const address = this.#top;
    this.#top += roundUp(length * type.BYTES_PER_ELEMENT + OVERRUN_BYTES, ALIGNMENT_BYTES);
    // Fresh pages are zero already, and cost nothing until touched.
    new Uint8Array(memory.buffer).fill(0, address, this.#top);
    const missingBytes = this.#top - memory.buffer.byteLength;
    if (missingBytes > 0) memory.grow(Math.ceil(missingBytes / PAGE_BYTES));
    return {
      address,
      get view(): View {
        return new type(memory.buffer, address, length);
      },
    };
  }

  /** A block that holds a copy of `values`. */
  copyIn<View extends { set(values: ArrayLike<number>): void }>(
    type: ArrayType<View>,
    values: ArrayLike<number>,
  ): Block<View> {
    const block = this.allocate(type, values.length);
    block.view.set(values);
    return block;
  }

  /** Runs synchronous `work`, then frees the blocks it allocated. */
  scoped<Result>(work: () => Result): Result {
    const top = this.#top;
    try {
      return work();
    } finally {
      this.#top = top;
    }
  }
}

/** One instance for each thread, made on first use: every instance reserves 8 GiB of address space. */
export function lazyKernel<Exports>(wasmBytes: Uint8Array<ArrayBuffer>): () => Kernel<Exports> {
  let kernel: Kernel<Exports> | undefined;
  return () => (kernel ??= new Kernel<Exports>(wasmBytes));
}
