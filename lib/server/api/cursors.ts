import { createHmac } from "node:crypto";
import { z } from "zod";
import { DockError } from "../errors";
import { type Caller, parseInput } from "../operation";
import { Cursor, type Page } from "../paging";
import type { Route } from "./route";

export const cursorShape = {
  limit: z.int().min(1).max(100).default(25),
  cursor: z.string().max(1000).optional().describe("The `next` of the page before"),
};

type Item = Record<string, unknown>;

/**
 * One page of a list, after the row that the cursor names, so that rows added meanwhile neither repeat nor
 * hide any. Cursors are signed, since a made-up one would tell whether a hidden row exists.
 */
export async function cursorPage(caller: Caller, route: Route, input: Item): Promise<object> {
  const { limit, cursor, ...filters } = parseInput(z.looseObject(cursorShape), input);
  const field = route.cursor!;
  const { secret } = await caller.dock.auth.$context;
  const sign = (text: string): string =>
    `${text}.${createHmac("sha256", secret).update(`cursor ${route.name} ${text}`).digest("base64url").slice(0, 22)}`;

  const text = cursor?.split(".")[0];
  if (text !== undefined && sign(text) !== cursor)
    throw new DockError("invalid", "This cursor is not one that this list gave.");
  const last: unknown = text && JSON.parse(Buffer.from(text, "base64url").toString());

  // One more for the cursor's own row, which may have left the list, and one to tell whether the list goes on.
  const paging = { pageSize: limit + 2, startAt: text && new Cursor(field, last) };
  const page = (await route.operation(caller, { ...filters, ...paging } as never)) as Page<Item> | null;
  if (!page) return { items: [], next: null, total: 0 };
  const rest = page.items.filter((item) => item[field] !== last);
  const items = rest.slice(0, limit);
  const next =
    rest.length > limit
      ? sign(Buffer.from(JSON.stringify(items.at(-1)![field])).toString("base64url"))
      : null;
  return { ...page, page: undefined, pageSize: undefined, startAt: undefined, items, next };
}
