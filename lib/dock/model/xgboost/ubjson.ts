import { checkPieces, MAX_PARTS } from "../limits";
import { damaged, truncated } from "../refusals";

const MAX_DEPTH = 64;
const SIZES: Record<string, number | undefined> = { i: 1, U: 1, I: 2, l: 4, L: 8, d: 4, D: 8 };
const decoder = new TextDecoder();

/** Decodes Universal Binary JSON as XGBoost writes it. A typed array stays one, so no node becomes an object. */
export function parseUbjson(bytes: Uint8Array): unknown {
  return new Decoder(bytes).value(0);
}

class Decoder {
  private readonly view: DataView;
  private position = 0;
  private values = 0;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  value(depth: number): unknown {
    if (depth > MAX_DEPTH) throw damaged("its values are nested too deeply");
    checkPieces(++this.values, 2 * MAX_PARTS);
    const marker = this.marker();
    if (marker === "{") return this.object(depth + 1);
    if (marker === "[") return this.array(depth + 1);
    if (marker === "S") return this.string();
    if (marker === "T" || marker === "F") return marker === "T";
    return marker === "Z" ? null : this.number(marker, this.take(this.size(marker)));
  }

  private object(depth: number): object {
    const entries: [string, unknown][] = [];
    while (!this.accept("}")) entries.push([this.string(), this.value(depth)]);
    return Object.fromEntries(entries);
  }

  private array(depth: number): unknown {
    const type = this.accept("$") ? this.marker() : undefined;
    const count = this.accept("#") ? this.length() : undefined;
    if (type !== undefined) return this.numbers(type, count ?? 0);
    const items: unknown[] = [];
    while (count === undefined ? !this.accept("]") : items.length < count) items.push(this.value(depth));
    return items;
  }

  private numbers(type: string, count: number): ArrayLike<number> {
    const size = this.size(type);
    const start = this.take(count * size);
    if (type === "U") return new Uint8Array(this.bytes.buffer, this.bytes.byteOffset + start, count);
    if (size === 4) {
      const { view } = this;
      const words = new Int32Array(count);
      for (let at = 0; at < count; at++) words[at] = view.getInt32(start + 4 * at);
      return type === "d" ? new Float32Array(words.buffer) : words;
    }
    const values = size < 4 ? new Int16Array(count) : new Float64Array(count);
    return values.map((_, at) => this.number(type, start + size * at));
  }

  private number(type: string, at: number): number {
    const { view } = this;
    if (type === "L") return view.getInt32(at) * 2 ** 32 + view.getUint32(at + 4);
    if (type === "l") return view.getInt32(at);
    if (type === "I") return view.getInt16(at);
    if (type === "d") return view.getFloat32(at);
    if (type === "D") return view.getFloat64(at);
    return type === "i" ? view.getInt8(at) : view.getUint8(at);
  }

  private size(type: string): number {
    const size = SIZES[type];
    if (size === undefined) throw damaged(`byte ${this.position - 1} starts no UBJSON value`);
    return size;
  }

  private length(): number {
    const type = this.marker();
    const length = this.number(type, this.take(this.size(type)));
    if (!Number.isInteger(length) || length < 0) throw damaged(`it gives a length of ${length}`);
    return length;
  }

  private string(): string {
    const start = this.take(this.length());
    return decoder.decode(this.bytes.subarray(start, this.position));
  }

  private marker(): string {
    return String.fromCharCode(this.bytes[this.take(1)]);
  }

  private accept(marker: string): boolean {
    const found = this.bytes[this.position] === marker.charCodeAt(0);
    if (found) this.position++;
    return found;
  }

  /** Steps over `count` bytes and returns where they start. */
  private take(count: number): number {
    if (count > this.bytes.length - this.position) throw truncated("XGBoost");
    this.position += count;
    return this.position - count;
  }
}
