import { useState } from "react";
import { useStateFor } from "@/components/ui/use-state-for";
import type { Source } from "@/components/worker/open-files";
import { type Card, cardSchema, learnwareNameSchema } from "@/lib/server/fields";
import { stemOf } from "./pair-files";

/** As typed. */
export interface CardDraft {
  name: string;
  description: string;
  tags: string;
  licence: string;
}

export interface CardState {
  draft: CardDraft;
  edit(changes: Partial<CardDraft>): void;
  /** When the draft has no fault. */
  value: { name: string; card: Card } | undefined;
  fault: string | undefined;
}

/** A name belongs to one model. The rest of a card carries over to the next. */
export function useCard(model: Source | undefined): CardState {
  const [typedName, setName] = useStateFor([model?.id], model ? stemOf(model.file) : "");
  const [rest, setRest] = useState({ description: "", tags: "", licence: "" });
  const name = learnwareNameSchema.safeParse(typedName);
  const card = cardSchema.safeParse({ ...rest, tags: rest.tags.split(",").filter((tag) => tag.trim()) });
  return {
    draft: { ...rest, name: typedName },
    edit: ({ name, ...changes }) => (name === undefined ? setRest({ ...rest, ...changes }) : setName(name)),
    value: name.success && card.success ? { name: name.data, card: card.data } : undefined,
    fault:
      name.error?.issues[0].message ?? (card.error && "Give at most 20 tags, of up to 40 characters each."),
  };
}
