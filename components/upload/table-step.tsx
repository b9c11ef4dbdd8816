import type { ReactNode } from "react";
import { TablePreview } from "@/components/table/table-preview";
import { TableStatus } from "@/components/table/table-status";
import { CellSelect } from "@/components/ui/field";
import { Step } from "@/components/ui/step";
import type { ModelSummary } from "@/components/worker/workbench";
import { isUnnamed, type Plan, type Role, withRole } from "./plan";
import type { SpaceFit } from "./space-fit";
import type { Files } from "./use-files";

const ROLES: Record<Role, string> = {
  feature: "Feature",
  time: "Time",
  target: "Target",
  ignored: "Ignored",
};

interface Props {
  files: Files;
  model: ModelSummary;
  plan: Plan;
  /** An existing space settles the roles of its own columns. */
  fit: SpaceFit | undefined;
}

export function TableStep({ files: { table, corrections, correct }, model, plan, fit }: Props): ReactNode {
  const unnamed = isUnnamed(model);
  const inputs = new Set(plan.inputs);
  const space = fit?.obstacles.length === 0 ? fit.columns : undefined;

  function rolesFor(name: string): Role[] {
    const settled = space?.get(name)?.role;
    if (settled) return [settled];
    if (space) return ["ignored", "target"];
    return inputs.has(name) && !unnamed ? ["feature", "time"] : ["feature", "time", "target", "ignored"];
  }
  function setRole(name: string, role: Role): void {
    // Where inputs were only guessed from the roles, a column that leaves them has them guessed again.
    const guessAgain = unnamed && inputs.has(name) && (role === "target" || role === "ignored");
    correct({
      roles: withRole(corrections.roles, name, role),
      ...(guessAgain && { inputs: undefined, categories: undefined }),
    });
  }

  return (
    <Step
      number={2}
      title="Check the table"
      description="Correct any role or type that is wrong. The target is what the model predicts. A time column is given to models, but does not count when tables are compared."
    >
      <p className="text-sm">
        {plan.target === undefined ? (
          "No column is the target."
        ) : (
          <>
            The target is <strong className="font-semibold">{plan.target}</strong>.
          </>
        )}
        {space && " The space that is chosen in step 4 settles the roles of its own columns."}
      </p>
      <TablePreview
        table={table}
        summary={table.summary!}
        fixed={
          new Set(
            plan.inputs.flatMap((name, at) => (name && model.inputs[at].type === "category" ? name : [])),
          )
        }
        role={({ name }) => {
          const roles = rolesFor(name);
          const role = plan.roles.get(name)!;
          return (
            <CellSelect
              aria-label={`Role of ${name}`}
              value={roles.includes(role) ? role : roles[0]}
              disabled={roles.length === 1}
              onChange={({ target }) => setRole(name, target.value as Role)}
            >
              {roles.map((option) => (
                <option key={option} value={option}>
                  {ROLES[option]}
                </option>
              ))}
            </CellSelect>
          );
        }}
      />
      <TableStatus table={table} />
    </Step>
  );
}
