/** Search parameters. One that is undefined or empty is left out of the address. */
export type Query = Record<string, string | number | undefined>;

export const given = (query: Query): [name: string, value: string][] =>
  Object.entries(query).flatMap(([name, value]) =>
    value === undefined || value === "" ? [] : [[name, String(value)]],
  );

/** The address of this page with just these parameters. */
export const withQuery = (query: Query): string => `?${new URLSearchParams(given(query))}`;
