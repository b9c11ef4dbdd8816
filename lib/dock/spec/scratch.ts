/** What every module in assembly/ exports for its caller to lay out memory. */
export interface WasmHeap {
  memory: WebAssembly.Memory;
  heapBase: WebAssembly.Global;
}

/** Room in a WebAssembly memory for the length of one synchronous job. Nothing in it outlives the job. */
export class Scratch {
  private readonly memory: WebAssembly.Memory;
  private readonly base: number;
  private top = 0;
  private floatView = new Float32Array();

  constructor({ memory, heapBase }: WasmHeap) {
    this.memory = memory;
    this.base = Math.ceil(heapBase.value / 16) * 16;
  }

  /** Starts a job, and returns the addresses of regions with room for so many 4-byte cells each. */
  layOut<Name extends string>(cells: Record<Name, number>): Record<Name, number> {
    this.top = this.base;
    const addresses = {} as Record<Name, number>;
    for (const name in cells) {
      addresses[name] = this.top;
      this.top += Math.ceil(cells[name] / 4) * 16;
    }
    if (this.top > this.floatView.byteLength) {
      const lacking = this.top - this.memory.buffer.byteLength;
      // Even growing by nothing has the cost that scripts/build-wasm.mjs tells of.
      if (lacking > 0) this.memory.grow(Math.ceil(lacking / 65536));
      this.floatView = new Float32Array(this.memory.buffer);
    }
    return addresses;
  }

  floats(address: number, length: number): Float32Array {
    return this.floatView.subarray(address / 4, address / 4 + length);
  }

  integers(address: number, length: number): Int32Array {
    return new Int32Array(this.floatView.buffer, address, length);
  }

  doubles(address: number, length: number): Float64Array {
    return new Float64Array(this.floatView.buffer, address, length);
  }
}

/** Points are padded to a multiple of 20, the number that the SIMD loops take at a time. */
export const strideFor = (count: number): number => Math.ceil(count / 20) * 20;
