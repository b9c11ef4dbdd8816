import { z } from "zod";
import { Refusal } from "../dock/refusal";

/** The unique key of a row in a list. It is a class so that only the API, and no request, can make one. */
export class Cursor {
  constructor(
    readonly field: string,
    readonly value: unknown,
  ) {}
}

/** Spread into a list's input. */
export const pagingShape = {
  page: z.number().int().min(1).max(1e6).default(1),
  pageSize: z.number().int().min(1).max(200).default(25),
  /** In place of a page's number: the row to begin with. */
  startAt: z.instanceof(Cursor).optional(),
};

export interface Page<Item> {
  items: Item[];
  /** From 1. */
  page: number;
  pageSize: number;
  /** Items on all pages. */
  total: number;
}

interface Paging {
  page: number;
  pageSize: number;
  startAt?: Cursor;
}

/** A page of a list in memory, whose items are rows or else their ids. */
export function pageOf<Item>(all: Item[], paging: Paging): Item[] {
  const { skip, take } = pageWindow(paging);
  const { startAt } = paging;
  const keyOf = (item: Item): unknown =>
    typeof item === "object" ? item![startAt!.field as keyof Item] : item;
  const start = startAt ? all.findIndex((item) => keyOf(item) === startAt.value) : skip;
  if (start < 0)
    throw new Refusal("The list has changed since this cursor was given. Start again without it.");
  return all.slice(start, start + take);
}

/** Spread into `findMany`, whose order must end in a unique column. */
export function pageWindow({ page, pageSize, startAt }: Paging): {
  skip: number;
  take: number;
  cursor?: never;
} {
  // Each table has its own type of key, and the list's route has chosen the right one.
  if (startAt) return { skip: 0, take: pageSize, cursor: { [startAt.field]: startAt.value } as never };
  return { skip: (page - 1) * pageSize, take: pageSize };
}
