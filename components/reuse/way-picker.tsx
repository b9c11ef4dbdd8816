import { sum } from "d3-array";
import type { ReactNode } from "react";
import { nameFrom } from "@/components/learnware/naming";
import { ChoiceCard } from "@/components/search/choice-card";
import type { Found } from "@/components/search/found";
import { Badge } from "@/components/ui/badge";
import { Input, Select } from "@/components/ui/field";
import type { NameOf } from "@/lib/dock/filter/sentence";
import { listed } from "@/lib/dock/filter/wording";
import { MAX_MEMBERS } from "@/lib/dock/reuse/members";
import type { Share } from "./reuse-work";
import type { Way, WayState } from "./use-way";

function sharesText(shares: Share[], nameOf: NameOf): string {
  const total = sum(shares, ({ weight }) => weight);
  return listed(
    shares.map(({ learnware, weight }) => `${nameOf(learnware.id)} (${Math.round((100 * weight) / total)}%)`),
  );
}

export function WayPicker({ found, state }: { found: Found; state: WayState }): ReactNode {
  const { way, shares, recommended, choose } = state;
  const nameOf = nameFrom(found.learnwares);
  const card = (value: Way, title: string, text: string): ReactNode => (
    <ChoiceCard
      group="way"
      title={title}
      badge={value === "blend" && <Badge tone="info">Recommended</Badge>}
      checked={way === value}
      onChoose={() => choose(value)}
    >
      {text}
    </ChoiceCard>
  );
  const ranked = found.matches.map(({ learnware }) => learnware);
  const ids = [...new Set([...ranked, ...Object.keys(found.learnwares).map(Number)])];
  return (
    <>
      <div role="radiogroup" aria-label="How to use the models" className="grid gap-2 sm:grid-cols-2">
        {recommended.length > 1 &&
          card("blend", "A blend", `The weighted mean of ${sharesText(recommended, nameOf)}.`)}
        {card("single", "One model", "The simplest to keep and to explain.")}
        {ranked.length > 1 &&
          !found.mapping &&
          card(
            "route",
            "A model for each row",
            "Each row goes to the model whose data it is most like. It suits a table that mixes several kinds of data.",
          )}
        {state.ticked.length > 1 &&
          card(
            "own",
            "Your own blend",
            `The models that you ticked, up to ${MAX_MEMBERS}, with your weights.`,
          )}
      </div>
      {way === "single" && (
        <Select
          label="Model"
          value={shares[0].learnware.id}
          onChange={({ target }) => choose("single", Number(target.value))}
        >
          {ids.map((id, at) => (
            <option key={id} value={id}>
              {at < ranked.length && `${at + 1}. `}
              {nameOf(id)}
            </option>
          ))}
        </Select>
      )}
      {way === "own" && (
        <div className="grid grid-cols-2 items-end gap-4 sm:grid-cols-5">
          {shares.map(({ learnware, weight }) => (
            <Input
              key={learnware.id}
              label={`Weight of ${nameOf(learnware.id)}`}
              type="number"
              min={0}
              step="any"
              defaultValue={weight}
              onChange={({ target }) => state.setWeight(learnware.id, Number(target.value))}
            />
          ))}
        </div>
      )}
    </>
  );
}
