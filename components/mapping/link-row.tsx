import clsx from "clsx";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Disclosure } from "@/components/ui/disclosure";
import { CellSelect, CONTROL } from "@/components/ui/field";
import type { Tone } from "@/components/ui/tone";
import type { Pair } from "@/lib/dock/match/pairs";
import type { Confidence } from "@/lib/dock/match/propose";

/** It has no confidence when the user chose it. */
export type Choice = Pair & { confidence?: Confidence; edited?: boolean };

const CONFIDENCE: Record<Confidence, [Tone, string]> = {
  confident: ["good", "Confident"],
  likely: ["info", "Likely"],
  unsure: ["warn", "Unsure"],
};

interface Editing {
  choice: Choice;
  onEdit: (choice: Choice) => void;
}

function unitsNote({ link: { scale, offset }, units, estimated, edited }: Choice): string {
  if (scale === 1 && offset === 0) return "The same";
  if (edited) return "As you set them";
  return estimated ? "Guessed from the values: please check" : (units ?? "A power of ten apart");
}

function Units({ choice, onEdit }: Editing): ReactNode {
  const { link } = choice;
  const field = (key: "scale" | "offset", label: string): ReactNode => (
    <input
      type="number"
      step="any"
      aria-label={`${label} for ${link.column}`}
      className={clsx(CONTROL, "h-8 w-28 px-2")}
      defaultValue={Number(link[key].toPrecision(6))}
      onChange={({ target }) =>
        onEdit({ ...choice, edited: true, link: { ...link, [key]: target.valueAsNumber } })
      }
    />
  );
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
      <span className="flex items-center gap-1.5">
        × {field("scale", "Factor")} + {field("offset", "Offset")}
      </span>
      <span className={clsx("text-xs", choice.estimated && !choice.edited ? "text-warn" : "text-muted")}>
        {unitsNote(choice)}
      </span>
    </div>
  );
}

function Categories({ choice, onEdit }: Editing): ReactNode {
  const { link, categories } = choice;
  const { own, theirs } = categories!;
  const names = new Map(link.labels);
  function set(label: string, to: string): void {
    const labels = link.labels!.filter(([from]) => from !== label);
    onEdit({ ...choice, link: { ...link, labels: to ? [...labels, [label, to]] : labels } });
  }
  return (
    <Disclosure
      summary={`${own.filter((label) => names.has(label)).length} of ${own.length} categories matched`}
    >
      {own.map((label) => (
        <div key={label} className="flex items-center justify-between gap-3">
          <span className="max-w-40 truncate">{label}</span>
          <CellSelect
            aria-label={`${link.column} for ${label}`}
            value={names.get(label) ?? ""}
            onChange={({ target }) => set(label, target.value)}
          >
            <option value="">As it is</option>
            {[...new Set([...theirs, names.get(label) ?? theirs[0]])].map((other) => (
              <option key={other}>{other}</option>
            ))}
          </CellSelect>
        </div>
      ))}
    </Disclosure>
  );
}

interface Props {
  /** The space's column. */
  name: string;
  description: string | null;
  /** The user's. */
  columns: string[];
  choice: Choice | null;
  onFrom: (from: string) => void;
  onEdit: (choice: Choice) => void;
}

export function LinkRow({ name, description, columns, choice, onFrom, onEdit }: Props): ReactNode {
  const [tone, word] = choice?.confidence
    ? CONFIDENCE[choice.confidence]
    : (["neutral", "Your choice"] as const);
  return (
    <tr>
      <th scope="row" className="max-w-28 font-medium sm:max-w-44">
        <span className="block truncate" title={name}>
          {name}
        </span>
        {description && <span className="line-clamp-2 text-xs font-normal text-muted">{description}</span>}
      </th>
      <td>
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1 sm:flex-nowrap">
          <CellSelect
            aria-label={`Your column for ${name}`}
            value={choice?.link.from ?? ""}
            onChange={({ target }) => onFrom(target.value)}
          >
            <option value="">None: fill it in</option>
            {columns.map((column) => (
              <option key={column} value={column}>
                {column}
              </option>
            ))}
          </CellSelect>
          {choice && <Badge tone={tone}>{word}</Badge>}
        </div>
      </td>
      <td>
        {choice?.link.type === "number" && <Units key={choice.link.from} choice={choice} onEdit={onEdit} />}
        {choice?.categories && <Categories choice={choice} onEdit={onEdit} />}
      </td>
    </tr>
  );
}
