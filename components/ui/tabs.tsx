"use client";

import * as Primitive from "@radix-ui/react-tabs";
import type { ReactNode } from "react";
import { TAB, TAB_ROW } from "./tab-look";
import { useViewState } from "./use-view-state";

interface Props {
  label: string;
  /** The search parameter that holds the choice. The first tab is shown without one. */
  name: string;
  tabs: { value: string; label: ReactNode; content: ReactNode }[];
}

/** Views of what a page already has. Tabs that are pages of their own are `NavLinks`. */
export function Tabs({ label, name, tabs }: Props): ReactNode {
  const [params, setView] = useViewState();
  const current = tabs.find(({ value }) => value === params.get(name)) ?? tabs[0];
  return (
    <Primitive.Root
      value={current.value}
      onValueChange={(value) => setView({ [name]: value })}
      className="min-w-0 space-y-4"
    >
      <Primitive.List aria-label={label} className={`${TAB_ROW} border-b`}>
        {tabs.map((tab) => (
          <Primitive.Trigger key={tab.value} value={tab.value} className={TAB}>
            {tab.label}
          </Primitive.Trigger>
        ))}
      </Primitive.List>
      {tabs.map(({ value, content }) => (
        <Primitive.Content key={value} value={value} className="space-y-4 rounded-lg">
          {content}
        </Primitive.Content>
      ))}
    </Primitive.Root>
  );
}
