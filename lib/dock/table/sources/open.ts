import { Refusal } from "../../refusal";
import { optionFlag } from "../ambiguity";
import { checkBytes, MAX_TABLE_BYTES } from "../limits";
import { readOptionsSchema, type ReadControls, type ReadOptions } from "../options";
import { openCsv } from "./csv";
import type { Chunk, Source } from "./source";
import { readBytes } from "./text";

/** What people drop by mistake, by its first bytes. */
const OTHER_FILES: readonly [RegExp, string][] = [
  [
    /^d0cf11e0/,
    "an old Excel workbook (xls) or has a password. Save it as xlsx without a password, or as CSV",
  ],
  [/^1f8b|^28b52ffd|^fd377a58|^425a683.3141/, "compressed. Unpack it first"],
  [/^4152524f5731/, "in Arrow's format (Feather). Save it as Parquet or CSV"],
  [/^800[2-5]/, "a Python pickle, which the dock never opens. Save the table as Parquet or CSV"],
  [/^255044462d/, "a PDF. Save the table as CSV, xlsx or Parquet"],
];

/** Recognises a file by its content, whatever its name. */
export async function openSource(file: Blob, options: ReadOptions): Promise<Source> {
  const [fault] = readOptionsSchema.safeParse(options).error?.issues ?? [];
  if (fault) throw new Refusal(`${optionFlag(String(fault.path[0]))}: ${fault.message}.`);
  checkBytes("The file is", file.size, MAX_TABLE_BYTES);
  const start = Array.from(await readBytes(file, 0, 8), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
  if (start.startsWith("504b0304")) return (await import("./xlsx")).openXlsx(file, options);
  // "PAR1", then a page header or the footer rather than more of a column's name.
  if (/^50415231[01][58]/.test(start)) return (await import("./parquet")).openParquet(file);
  const other = OTHER_FILES.find(([signature]) => signature.test(start));
  if (other) throw new Refusal(`The file is ${other[1]}.`);
  const marked = start.startsWith("fffe") ? "utf-16le" : start.startsWith("feff") ? "utf-16be" : undefined;
  return openCsv(file, options, start.startsWith("efbbbf") ? "utf-8" : (marked ?? options.encoding));
}

/** One pass over those columns, which can be cancelled and reports progress within `[from, to]`. */
export async function* chunksOf(
  source: Source,
  columns: readonly { position: number }[],
  { signal, onProgress }: ReadControls,
  [from, to] = [0, 1],
): AsyncIterable<Chunk> {
  let reported = -1;
  for await (const chunk of source.chunks(columns.map(({ position }) => position))) {
    signal?.throwIfAborted();
    yield chunk;
    const percent = Math.floor(100 * (from + (to - from) * chunk.share));
    if (percent > reported) onProgress?.((reported = percent) / 100);
  }
}
