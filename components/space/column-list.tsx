import type { ReactNode } from "react";
import { Chips } from "@/components/ui/chips";
import { MAX_COLUMNS, type SpaceColumn } from "@/lib/dock/space/layout";

export function ColumnList({ columns }: { columns: SpaceColumn[] }): ReactNode {
  return (
    <Chips
      limit={MAX_COLUMNS}
      items={columns.map(({ name, type, role }) => (
        <span key={name}>
          <span className="font-medium">{name}</span>{" "}
          <span className="text-muted">{role === "time" ? `${type}, time` : type}</span>
        </span>
      ))}
    />
  );
}
