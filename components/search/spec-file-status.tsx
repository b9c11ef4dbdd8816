import type { ReactNode } from "react";
import type { SpaceOption } from "@/components/space/space-option";
import { ActionForm } from "@/components/ui/action-form";
import { Button } from "@/components/ui/button";
import { Textarea } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import type { Work } from "@/components/worker/use-work";
import { WorkStatus } from "@/components/worker/work-status";
import type { Spec } from "@/lib/dock/spec/spec";

interface Props {
  work: Work<Spec>;
  /** The column names given so far, for a spec that has none. */
  names: string[];
  onNames: (names: string[]) => void;
  spaces: SpaceOption[];
}

export function SpecFileStatus({ work, names, onNames, spaces }: Props): ReactNode {
  const count = work.problem?.unnamedColumns ?? work.value?.columns.length;
  const asking = work.problem?.unnamedColumns !== undefined;
  return (
    <>
      {asking ? (
        <Notice tone="warn">{work.problem!.message}</Notice>
      ) : (
        <WorkStatus work={work} label="Reading the spec" failure="The spec could not be read" />
      )}
      {(asking || names.length > 0) && (
        <ActionForm
          key={names.join()}
          variant="secondary"
          submitLabel="Use these names"
          onSubmit={async (fields) =>
            onNames(fields.names.split(/[,\n\t]/).flatMap((name) => name.trim() || []))
          }
        >
          <Textarea
            label="Column names"
            hint="In the spec's order, with commas between or one to a line."
            name="names"
            rows={2}
            required
            defaultValue={names.join(", ")}
          />
          {asking && (
            <div className="flex flex-wrap gap-2 empty:hidden">
              {spaces
                .filter(({ layout }) => layout.columns.length === count)
                .map(({ name, layout }) => (
                  <Button
                    key={name}
                    small
                    onClick={() => onNames(layout.columns.map((column) => column.name))}
                  >
                    They are those of {name}
                  </Button>
                ))}
            </div>
          )}
        </ActionForm>
      )}
    </>
  );
}
