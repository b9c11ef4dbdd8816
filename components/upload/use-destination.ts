import { useMemo, useState } from "react";
import type { SpaceOption } from "@/components/space/space-option";
import type { Layout } from "@/lib/dock/space/layout";
import { spaceNameSchema } from "@/lib/server/fields";
import { fitSpace, type SpaceFit, suggestSpace } from "./space-fit";
import type { Files } from "./use-files";

interface Draft {
  name: string;
  description: string;
  target: string;
  private: boolean;
}

export interface Destination {
  /** The space that was chosen or suggested; none for a new one. */
  space: SpaceOption | undefined;
  fit: SpaceFit | undefined;
  /** By name, or "" for a new space. */
  choose(name: string): void;
  draft: Draft;
  edit(changes: Partial<Draft>): void;
  /** The space's or the draft's, when the upload fits it. */
  layout: Layout | undefined;
  /** Why the upload cannot go there. */
  fault: string | undefined;
}

function nameFor(target: string): string {
  return (target.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-").slice(0, 64);
}

function faultOf({ name, target }: Draft, spaces: SpaceOption[]): string | undefined {
  if (target.trim() === "") return "Say what the model predicts.";
  const { data, error } = spaceNameSchema.safeParse(name);
  if (error) return error.issues[0].message;
  if (spaces.some((space) => space.name === data))
    return `There is already a space named "${data}". Give the new one another name.`;
}

/** The space that an upload goes to: an existing one, or a new one made from its table. */
export function useDestination(
  { model: { value: model }, plan }: Files,
  spaces: SpaceOption[],
  initial: string | undefined,
): Destination {
  const [chosen, choose] = useState(initial);
  const [edits, setEdits] = useState<Partial<Draft>>({});
  const { space, fit } = useMemo(() => {
    if (!model || !plan) return {};
    const space =
      chosen === undefined ? suggestSpace(spaces, model, plan) : spaces.find(({ name }) => name === chosen);
    return { space, fit: space && fitSpace(space, model, plan) };
  }, [chosen, spaces, model, plan]);

  const target = plan?.target ?? edits.target ?? "";
  const draft = { name: nameFor(target), description: "", private: false, ...edits, target };
  const layout =
    space?.layout ?? (model && plan && { columns: plan.columns, target: target.trim(), task: model.task });
  const misfit = fit?.obstacles.length ? "Choose a space that fits, or create one, in step 4." : undefined;
  return {
    space,
    fit,
    choose,
    draft,
    edit: (changes) => setEdits({ ...edits, ...changes }),
    layout: plan?.obstacles.length || fit?.obstacles.length ? undefined : layout,
    fault: space ? misfit : chosen ? "The new space is being made." : faultOf(draft, spaces),
  };
}
