import type { ReactNode } from "react";
import { z } from "zod";
import { Appeals } from "@/components/admin/review/appeals";
import { Held, Uncovered } from "@/components/admin/review/cases";
import { pageParam, type PageProps } from "@/components/layout/page-props";
import { FilterLinks } from "@/components/ui/filter-links";
import { Pagination } from "@/components/ui/pagination";
import { formatCount } from "@/lib/dock/filter/wording";
import { countWaiting } from "@/lib/server/review/count-waiting";
import { listAppeals } from "@/lib/server/review/list-appeals";
import { listHeld } from "@/lib/server/review/list-held";
import { listUncovered } from "@/lib/server/review/list-uncovered";
import { loadSpace } from "../load-space";

const querySchema = z.object({
  page: pageParam,
  list: z.enum(["held", "appeals", "uncovered", "answered"]).optional().catch(undefined),
});

export default async function ReviewPage({ params, searchParams }: PageProps<"space">): Promise<ReactNode> {
  const { caller, space } = await loadSpace(params, "admin");
  const query = querySchema.parse(await searchParams);
  const input = { space: space.name, page: query.page };
  const { held, appeals } = await countWaiting(caller, input);
  const uncovered = await listUncovered(caller, input);
  const list = query.list ?? (held === 0 && appeals > 0 ? "appeals" : "held");
  const heldPage = list === "held" && (await listHeld(caller, input));
  const answered = list === "answered";
  const appealPage = (list === "appeals" || answered) && (await listAppeals(caller, { ...input, answered }));
  return (
    <>
      <FilterLinks
        label="What to review"
        name="list"
        current={list}
        options={[
          { value: "held", label: `Held models (${formatCount(held)})` },
          { value: "appeals", label: `Appeals (${formatCount(appeals)})` },
          { value: "uncovered", label: `Uncovered tasks (${formatCount(uncovered.total)})` },
          { value: "answered", label: "Answered appeals" },
        ]}
      />
      {heldPage && <Held cases={heldPage.items} />}
      {appealPage && <Appeals appeals={appealPage.items} answered={answered} />}
      {list === "uncovered" && <Uncovered cases={uncovered.items} />}
      <Pagination of={heldPage || appealPage || uncovered} query={{ list }} />
    </>
  );
}
