import { z } from "zod";

/** Spread into a list's input. */
export const pagingShape = {
  page: z.number().int().min(1).max(1e6).default(1),
  pageSize: z.number().int().min(1).max(200).default(25),
};

export interface Page<Item> {
  items: Item[];
  /** From 1. */
  page: number;
  pageSize: number;
  /** Items on all pages. */
  total: number;
}

export function pageWindow({ page, pageSize }: { page: number; pageSize: number }): {
  skip: number;
  take: number;
} {
  return { skip: (page - 1) * pageSize, take: pageSize };
}
