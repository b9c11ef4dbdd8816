import { Refusal } from "../../refusal";
import { Ambiguity } from "../ambiguity";
import { quoted } from "../names";

const READ_BYTES = 2 ** 20;
/** Small enough that a piece's cells die young, which the garbage collector does for free. */
const PIECE_BYTES = 2 ** 16;
const ENCODINGS = new Map([
  ["windows-1252", "Western European"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["macintosh", "older Mac"],
  ["gb18030", "simplified Chinese"],
  ["big5", "traditional Chinese"],
  ["shift_jis", "Japanese"],
  ["euc-kr", "Korean"],
]);

export async function readBytes(file: Blob, start: number, end: number): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await file.slice(start, end).arrayBuffer());
  } catch (cause) {
    throw new Refusal("The file changed or went away while it was being read. Choose it again.", { cause });
  }
}

/** The file's text in pieces, with every line end as "\n". */
export async function* textPieces(
  file: Blob,
  encoding = "utf-8",
): AsyncIterable<{ text: string; share: number }> {
  const decoder = decoderFor(encoding);
  let afterReturn = false;
  for (let start = 0; start < file.size; start += READ_BYTES) {
    const block = await readBytes(file, start, start + READ_BYTES);
    for (let at = 0; at < block.length; at += PIECE_BYTES) {
      const bytes = block.subarray(at, at + PIECE_BYTES);
      const end = start + at + bytes.length;
      let text: string;
      try {
        text = decoder.decode(bytes, { stream: true }) + (end === file.size ? decoder.decode() : "");
      } catch {
        throw await wrongEncoding(file, end, decoder.encoding);
      }
      if (afterReturn && text.startsWith("\n")) text = text.slice(1);
      afterReturn = text.endsWith("\r");
      yield { text: text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text, share: end / file.size };
    }
  }
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new Refusal(`There is no encoding ${quoted(encoding)}. Try ${[...ENCODINGS.keys()].join(", ")}.`);
  }
}

export const notATable = (): Refusal =>
  new Refusal("The file is not a table. The dock reads CSV and TSV text, xlsx and Parquet.");

/** Bytes cannot tell their encoding, so show the first doubtful word in each and ask. */
async function wrongEncoding(file: Blob, end: number, encoding: string): Promise<Refusal> {
  if (encoding.startsWith("utf-16")) return new Refusal("The file's UTF-16 text is damaged or cut short.");
  const NEWLINE = 10;
  const start = Math.max(0, end - 2 * PIECE_BYTES);
  const bytes = await readBytes(file, start, end + PIECE_BYTES);
  if (bytes.subarray(0, 1024).some((byte) => byte < 9)) return notATable();
  let line = 1;
  for (let at = 0; at < start; at += READ_BYTES) {
    for (const byte of await readBytes(file, at, Math.min(start, at + READ_BYTES)))
      if (byte === NEWLINE) line++;
  }
  const linesIn = (name: string): string[] =>
    new TextDecoder(name).decode(bytes, { stream: true }).split("\n");
  const lines = linesIn(encoding);
  // The first line may start in the middle of a character.
  const found = lines.findIndex((text, at) => text.includes("\ufffd") && (at > 0 || start === 0));
  const at = Math.max(0, found);
  const word = (text = ""): string =>
    quoted(/[^,;\t"]{0,20}[^\0-\x7f][^,;\t"\r]{0,20}/.exec(text)?.[0] ?? "");
  return new Ambiguity(
    `Line ${line + at} is not ${encoding.toUpperCase()} text at ${word(lines[at])}, so the file is in another encoding.`,
    "encoding",
    [...ENCODINGS].map(([value, region]) => ({ value, label: `${region}: ${word(linesIn(value)[at])}` })),
  );
}
