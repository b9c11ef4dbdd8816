import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { type Query, withQuery } from "@/components/ui/query";
import { unwrap } from "@/components/ui/unwrap";
import type { InputOf } from "@/lib/server/operation";
import type { VIEWS } from "./views";

type Views = typeof VIEWS;

/** The query for one of a space's `VIEWS`. It is read again when `number`, the space's last event, changes. */
export function viewQuery<View extends keyof Views>(
  { name, number }: SpaceAt,
  view: View,
  input: Omit<InputOf<Views[View]>, "space">,
): UseQueryOptions<Awaited<ReturnType<Views[View]>>> {
  const path = `/spaces/${name}/data/${view}${withQuery(input as Query)}`;
  return queryOptions({
    queryKey: [path, number] as readonly unknown[],
    queryFn: ({ signal }) => unwrap(fetch(path, { signal }).then((response) => response.json())),
    staleTime: Infinity,
  });
}

/** A space, and the number of its last event when the page was read. */
export interface SpaceAt {
  name: string;
  number: number;
}
