import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { DataTable } from "@/components/ui/data-table";
import { formatBytes, formatShare } from "@/components/ui/format";
import { formatCount } from "@/lib/dock/filter/wording";
import type { StoredWhatIf } from "@/lib/server/what-if/stored-what-if";
import { describeProposal, WHAT_IF_STATES } from "./wording";

interface Props {
  label: string;
  whatIfs: StoredWhatIf[];
  current: number | undefined;
}

export function WhatIfTable({ label, whatIfs, current }: Props): ReactNode {
  return (
    <DataTable label={label} head={["Rules", "Kept", "Bytes saved", "Tasks handled", "State"]}>
      {whatIfs.map((whatIf) => {
        const { id, kept, bytesSaved, covered, state } = whatIf;
        return (
          <tr key={id} className="whitespace-nowrap has-aria-[current]:bg-canvas">
            <th scope="row" className="min-w-44 font-normal whitespace-normal">
              <Link
                href={`?id=${id}`}
                prefetch={false}
                aria-current={id === current || undefined}
                className="link"
              >
                {describeProposal(whatIf)}
              </Link>
            </th>
            <td>
              {formatCount(kept.before)} to {formatCount(kept.after)}
            </td>
            <td>{formatBytes(bytesSaved)}</td>
            <td>{formatShare(covered.after)}</td>
            <td>
              <Badge tone={WHAT_IF_STATES[state].tone}>{WHAT_IF_STATES[state].label}</Badge>
            </td>
          </tr>
        );
      })}
    </DataTable>
  );
}
