import clsx from "clsx";
import { Funnel, Search, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { SURFACE } from "@/components/ui/panel";

const STEPS = [
  {
    Icon: ShieldCheck,
    title: "Your rows stay with you",
    text: "Your browser sketches a table as at most 100 weighted points, called a spec. A model with its spec and a short card is a learnware.",
  },
  {
    Icon: Funnel,
    title: "Only useful models are kept",
    text: "Models for the same job share a space. A newcomer is added unless another model already does its work, and every decision is explained.",
  },
  {
    Icon: Search,
    title: "New data finds its model",
    text: "Drop a table, with or without labels. The dock compares its spec with those of the space's models, and ranks them for you to download.",
  },
];

export function HowItWorks(): ReactNode {
  return (
    <section
      aria-label="How it works"
      className={clsx(SURFACE, "grid divide-y md:grid-cols-3 md:divide-x md:divide-y-0")}
    >
      {STEPS.map(({ Icon, title, text }) => (
        <div key={title} className="space-y-2 p-6">
          <Icon className="size-5 text-accent" />
          <h2 className="pt-1 font-semibold">{title}</h2>
          <p className="text-sm leading-relaxed text-muted">{text}</p>
        </div>
      ))}
    </section>
  );
}
