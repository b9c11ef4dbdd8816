import type { ReactNode } from "react";
import { revokeTokenAction } from "@/app/actions/accounts";
import { Badge } from "@/components/ui/badge";
import { DataTable } from "@/components/ui/data-table";
import { formatMoment } from "@/components/ui/format";
import type { Token } from "@/lib/server/accounts/token";
import { ActionButton } from "./action-button";

export function TokenList({ tokens }: { tokens: Token[] }): ReactNode {
  if (tokens.length === 0) return null;
  const now = new Date();
  return (
    <DataTable label="Your tokens" head={["Name", "Ends in", "Scope", "Last used", "Expires", "Action"]}>
      {tokens.map(({ id, name, ending, scope, usedAt, expiresAt }) => (
        <tr key={id}>
          <td>{name}</td>
          <td className="font-mono text-xs">…{ending}</td>
          <td>{scope}</td>
          <td className="whitespace-nowrap">{usedAt ? formatMoment(usedAt) : "Never"}</td>
          <td className="whitespace-nowrap">
            {expiresAt > now ? formatMoment(expiresAt) : <Badge tone="warn">Expired</Badge>}
          </td>
          <td>
            <ActionButton
              label="Revoke"
              action={revokeTokenAction}
              input={{ id }}
              confirm={{ title: `Revoke “${name}”?`, description: "Whatever uses it stops working at once." }}
            />
          </td>
        </tr>
      ))}
    </DataTable>
  );
}
