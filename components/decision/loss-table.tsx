"use client";

import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { DataTable } from "@/components/ui/data-table";
import { counted } from "@/lib/dock/filter/wording";
import { LearnwareAnchor } from "./learnware-anchor";
import type { LossPlot } from "./loss-plot";
import { LossFigure } from "./loss-readout";

/** The loss plot's figures. They are drawn only when asked for, as there can be hundreds for each model compared. */
export function LossTable({
  tasks,
  names,
  threshold,
  loss,
}: Omit<ComponentProps<typeof LossPlot>, "start">): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <div className="space-y-3">
      <Button small aria-expanded={open} onClick={() => setOpen(!open)}>
        The figures for {counted(tasks.length, "task")}
      </Button>
      {open && (
        <DataTable
          bounded
          label="Losses by task"
          head={["Task of", ...names.map((name) => `Loss of ${name}`), "Between the two"]}
        >
          {tasks.map((task) => (
            <tr key={task.task}>
              <td>
                <LearnwareAnchor id={task.task}>{task.name}</LearnwareAnchor>
              </td>
              {(["loss", "otherLoss", "gap"] as const).map((of) => (
                <td key={of}>
                  <LossFigure task={task} of={of} threshold={threshold} loss={loss} />
                </td>
              ))}
            </tr>
          ))}
        </DataTable>
      )}
    </div>
  );
}
