import type { Prisma } from "../generated/client";
import type { Place } from "./storage";

/** Matches text that holds `text` literally, in either case. SQLite knows the cases of A to Z only. */
export function containing({ services }: Place, text: string): Prisma.StringFilter {
  return { contains: text.replace(/[\\%_]/g, "\\$&"), ...(services && { mode: "insensitive" }) };
}
