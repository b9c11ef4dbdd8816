import type { ReactNode } from "react";
import { Facts } from "@/components/ui/facts";
import { formatBytes, formatDay, formatMoment } from "@/components/ui/format";
import { Panel } from "@/components/ui/panel";
import { counted } from "@/lib/dock/filter/wording";
import type { Overview } from "@/lib/server/learnwares/get-overview";
import { formatName } from "./format-name";

export function AboutPanel({ learnware, rows }: { learnware: Overview; rows: number }): ReactNode {
  const { owner, createdAt, date, format, fileName, fileHash, bytes, licence } = learnware;
  return (
    <Panel title="About">
      <Facts
        facts={[
          ["Owner", owner.name],
          ["Licence", licence || "None given"],
          ["Uploaded", formatMoment(createdAt)],
          ["Trained on", `About ${counted(rows, "row")}`],
          ["Date of the data", formatDay(date)],
          ["Format", formatName(format) ?? "Not read"],
          ["File", `${fileName}, ${formatBytes(bytes)}`],
          [
            "SHA-256",
            <code
              key="hash"
              title={fileHash}
              className="block truncate font-mono text-xs leading-5 font-normal select-all"
            >
              {fileHash}
            </code>,
          ],
        ]}
      />
    </Panel>
  );
}
