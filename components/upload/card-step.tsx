import type { ReactNode } from "react";
import { Input, Textarea } from "@/components/ui/field";
import { Step } from "@/components/ui/step";
import type { CardDraft, CardState } from "./use-card";

export function CardStep({ card: { draft, edit } }: { card: CardState }): ReactNode {
  const field = (name: keyof CardDraft): object => ({
    value: draft[name],
    onChange: ({ target }: { target: { value: string } }) => edit({ [name]: target.value }),
  });
  return (
    <Step
      number={6}
      title="Describe it"
      description="Only the name is needed. The rest helps whoever finds the model to trust it."
    >
      <div className="grid gap-4 sm:grid-cols-3">
        <Input
          label="Name"
          hint="A name you have used before gets its next version."
          maxLength={100}
          {...field("name")}
        />
        <Input label="Tags" hint="With commas between." {...field("tags")} />
        <Input label="Licence" hint="Such as MIT, or Internal." maxLength={100} {...field("licence")} />
      </div>
      <Textarea
        label="Description"
        hint="Markdown. Say what it was trained on, and where it should not be used."
        maxLength={20_000}
        {...field("description")}
      />
    </Step>
  );
}
