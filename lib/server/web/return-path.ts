/** The gate puts each request's address here, since Next does not tell a layout its own. */
export const PATH_HEADER = "x-dock-path";

const HERE = "http://dock.invalid";

/** A path of this dock's to go back to after signing in. Anything else leads to the front page. */
export function returnPath(wanted: unknown): string {
  const url = typeof wanted === "string" ? URL.parse(wanted, HERE) : null;
  if (url?.origin !== HERE || url.pathname.startsWith("//")) return "/";
  url.searchParams.delete("_rsc");
  return url.pathname + url.search;
}

export const signInPath = (request: Headers): string =>
  `/sign-in?${new URLSearchParams({ next: returnPath(request.get(PATH_HEADER)) })}`;
