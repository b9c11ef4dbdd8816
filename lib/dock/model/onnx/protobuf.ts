import { PbfReader } from "pbf";
import { checkPieces, MAX_VALUES } from "../limits";
import { damaged, truncated } from "../refusals";

const MAX_DEPTH = 32;
const LENGTH_DELIMITED = 2;
const TEXT_COST = 4;
const MESSAGE_COST = 128;

/**
 * Visits a message's fields, whose numbers are those of onnx.proto. pbf itself would read past the end, and
 * read a field as any type that it is asked for, so that onnxruntime could see another graph than we checked.
 */
export function readFields(reader: PbfReader, end: number, visit: (field: number) => void): void {
  if (end > reader.length) throw truncated("ONNX");
  for (let field = reader.nextField(end); field !== 0; field = reader.nextField(end)) {
    const start = reader.pos;
    reader.skip(reader.type);
    const next = reader.pos;
    if (!(next <= end)) throw truncated("ONNX");
    reader.pos = start;
    visit(field);
    if (reader.pos !== start && reader.pos !== next) throw damaged(`field ${field} has the wrong type`);
    reader.pos = next;
  }
  if (reader.pos !== end) throw truncated("ONNX");
}

/** Reads nested messages within bounds on depth and memory. */
export class BoundedDecoder {
  protected readonly reader: PbfReader;
  private depth = 0;
  private values = 0;

  constructor(bytes: Uint8Array) {
    this.reader = new PbfReader(bytes);
  }

  protected message(visit: (field: number) => void): void {
    if (++this.depth > MAX_DEPTH) throw damaged("its graphs are nested too deeply");
    this.spend(MESSAGE_COST);
    readFields(this.reader, this.reader.readVarint() + this.reader.pos, visit);
    this.depth--;
  }

  /** Counts what is decoded, in units of one number's memory. */
  private spend(values: number): void {
    checkPieces((this.values += values), 2 * MAX_VALUES);
  }

  protected text(): string {
    this.spend(TEXT_COST);
    return this.reader.readString();
  }

  /** Adds one number or a packed run of them, each of `size` bytes or more. */
  protected numbers(list: number[], size: 1 | 4 | 8): void {
    const { reader } = this;
    const start = reader.pos;
    const count = reader.type === LENGTH_DELIMITED ? reader.readVarint() / size : 1;
    reader.pos = start;
    this.spend(count);
    checkPieces(list.length + count, MAX_VALUES);
    if (size === 1) reader.readPackedVarint(list, true);
    else if (size === 4) reader.readPackedFloat(list);
    else reader.readPackedDouble(list);
  }
}
