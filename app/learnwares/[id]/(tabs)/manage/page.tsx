import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { AdminControls } from "@/components/learnware/admin-controls";
import { AppealState } from "@/components/learnware/appeal";
import { isManageable } from "@/components/learnware/choices";
import { OwnerControls } from "@/components/learnware/owner-controls";
import { type LearnwareProps, loadLearnware } from "../../load-learnware";

export default async function ManagePage(props: LearnwareProps): Promise<ReactNode> {
  const { learnware } = await loadLearnware(props);
  if (!isManageable(learnware)) redirect(`/learnwares/${learnware.id}/history`);
  return (
    <>
      <AppealState appeal={learnware.appeal} />
      {learnware.viewer.owner && <OwnerControls learnware={learnware} />}
      {learnware.viewer.admin && <AdminControls learnware={learnware} />}
    </>
  );
}
