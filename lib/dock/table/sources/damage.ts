import { Refusal } from "../../refusal";

/** A library's error over a file's bytes means that the file is at fault. */
export function asRefusal(error: unknown, format: string): Refusal {
  if (error instanceof Refusal) return error;
  const detail = error instanceof Error ? ` (${error.message.slice(0, 200)})` : "";
  return new Refusal(`The ${format} file is damaged or cut short${detail}. Save it again.`, { cause: error });
}
