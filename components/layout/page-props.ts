import { z } from "zod";

/** What Next gives a page. */
export interface PageProps<Param extends string = never> {
  params: Promise<Record<Param, string>>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

/** A page number that makes no sense is the first page. */
export const pageParam = z.coerce.number().int().min(1).max(1e6).catch(1);

/** An id or a count, where one that makes no sense is left out. */
export const wholeParam = z.coerce
  .number()
  .int()
  .min(0)
  .max(2 ** 31 - 1)
  .optional()
  .catch(undefined);

/** What a `SearchForm` put in the address. */
export const searchParam = z.string().trim().min(1).max(100).optional().catch(undefined);
