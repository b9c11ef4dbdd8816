import clsx from "clsx";
import { type ReactNode, useId } from "react";
import { CONTROL } from "@/components/ui/field";
import { Term } from "@/components/ui/term";
import { formatLoss } from "@/lib/dock/filter/wording";
import type { LossName } from "@/lib/dock/space/settings";

/** The slider goes this many doublings either way from the limit in force. */
const DOUBLINGS = 4;

/** Where it starts from when the limit in force is zero. */
const SMALL = 0.01;

interface Props {
  loss: LossName;
  now: number;
  /** Empty for the limit in force. */
  value: string;
  onChange: (value: string) => void;
}

export function LimitSlider({ loss, now, value, onChange }: Props): ReactNode {
  const id = useId();
  const centre = now || SMALL;
  const words = value === "" ? `${formatLoss(now, loss)}, as now` : formatLoss(Number(value), loss);
  const position = value === "" ? 0 : Math.max(-DOUBLINGS, Math.log2(Number(value) / centre) || 0);
  return (
    <div className="space-y-1.5">
      <div className="flex items-baseline justify-between gap-2 text-sm font-medium">
        <label htmlFor={id}>
          <Term symbol="ξ">Limit</Term>
        </label>
        <output htmlFor={id}>{words}</output>
      </div>
      <input
        id={id}
        type="range"
        min={-DOUBLINGS}
        max={DOUBLINGS}
        step={0.125}
        value={position}
        aria-valuetext={words}
        onChange={({ target: { valueAsNumber: doublings } }) =>
          onChange(doublings === 0 ? "" : String(Number((centre * 2 ** doublings).toPrecision(3))))
        }
        className="block h-6 w-full"
      />
      <p className="flex justify-between text-xs text-muted">
        <span>Keeps more</span>
        <span>Keeps fewer</span>
      </p>
      <input
        aria-label="Exact value"
        type="number"
        step="any"
        min={0}
        placeholder={`Or type it, such as ${Number(centre.toPrecision(2))}`}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        className={clsx(CONTROL, "h-9 w-full px-3")}
      />
    </div>
  );
}
