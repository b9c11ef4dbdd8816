import type { ReactNode } from "react";
import { type PageProps, pageParam } from "@/components/layout/page-props";
import { CardFilters, cardQuery } from "@/components/search/card-filters";
import { CardResults } from "@/components/search/card-results";
import { Pagination } from "@/components/ui/pagination";
import { searchCards } from "@/lib/server/search/search-cards";
import { requireCaller } from "@/lib/server/web/page";

export const metadata = { title: "Find a model by words" };

export default async function WordsPage({ searchParams }: PageProps): Promise<ReactNode> {
  const caller = await requireCaller();
  const params = await searchParams;
  const query = cardQuery.parse(params);
  const { q: words, tags, all, ...filters } = query;
  const found = await searchCards(caller, {
    ...filters,
    words,
    tags: tags?.split(","),
    all: all === "yes",
    page: pageParam.parse(params.page),
  });
  return (
    <>
      <CardFilters query={query} facets={found.facets} />
      <CardResults found={found} narrowed={Object.values(query).some(Boolean)} />
      <Pagination of={found} query={query} />
    </>
  );
}
