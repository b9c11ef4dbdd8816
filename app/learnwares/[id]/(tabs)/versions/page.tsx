import type { ReactNode } from "react";
import { LearnwareRows } from "@/components/learnware/learnware-rows";
import { Pagination } from "@/components/ui/pagination";
import { Panel } from "@/components/ui/panel";
import { counted } from "@/lib/dock/filter/wording";
import { listLearnwares } from "@/lib/server/learnwares/list-learnwares";
import { type LearnwareProps, loadList } from "../../load-learnware";

export default async function VersionsPage(props: LearnwareProps): Promise<ReactNode> {
  const { caller, learnware, input } = await loadList(props);
  const { name, newest, names } = learnware;
  const versions = await listLearnwares(caller, { versionsOf: input.id, page: input.page });
  const latest =
    newest === null
      ? ""
      : ` ${name}@latest is v${names[newest].version}, the newest that runs, whatever the dock decided about it.`;
  return (
    <Panel
      title={`${counted(versions.total, "version")} of ${name}`}
      description={`A version never changes. Its owner makes the next by uploading under the same name.${latest}`}
    >
      <LearnwareRows label="Versions" list={versions} by="owner" />
      <Pagination of={versions} />
    </Panel>
  );
}
