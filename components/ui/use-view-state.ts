import { type ReadonlyURLSearchParams, useSearchParams } from "next/navigation";
import { type Query, withQuery } from "./query";

function setView(changes: Query): void {
  const now = Object.fromEntries(new URLSearchParams(location.search));
  history.replaceState(null, "", withQuery({ ...now, ...changes }));
}

/** The address's search parameters, and a way to change some without asking the server for the page again. */
export function useViewState(): [ReadonlyURLSearchParams, (changes: Query) => void] {
  return [useSearchParams(), setView];
}

/** A search parameter that holds an id or a count. One that makes no sense is left out. */
export function wholeIn(params: ReadonlyURLSearchParams, name: string): number | undefined {
  const text = params.get(name) ?? "";
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined;
}
