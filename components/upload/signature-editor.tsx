import { type ReactNode, useId, useState } from "react";
import { Button } from "@/components/ui/button";
import { Chips } from "@/components/ui/chips";
import { Input, Select } from "@/components/ui/field";
import type { ModelSummary } from "@/components/worker/workbench";
import { MAX_COLUMNS } from "@/lib/dock/space/layout";

const GRID = "grid grid-cols-2 gap-3 sm:grid-cols-4";

export function NumberedChips({ names, from }: { names: ReactNode[]; from: number }): ReactNode {
  return (
    <Chips
      limit={MAX_COLUMNS}
      items={names.map((name, at) => (
        <span key={at}>
          <span className="text-muted">{from + at}</span> {name}
        </span>
      ))}
    />
  );
}

interface InputsProps {
  model: ModelSummary;
  inputs: (string | undefined)[];
  /** The table's columns. */
  names: string[];
  onChange: (inputs: (string | undefined)[]) => void;
}

/** In a wide table it lists the columns only once touched, since every column for every input is too many. */
function InputSelect({
  label,
  value,
  names,
  onChange,
}: {
  label: string;
  value: string | undefined;
  names: string[];
  onChange: (name: string) => void;
}): ReactNode {
  const [touched, setTouched] = useState(names.length <= 50);
  return (
    <Select
      label={label}
      value={value ?? ""}
      onFocus={() => setTouched(true)}
      onPointerEnter={() => setTouched(true)}
      onChange={({ target }) => onChange(target.value)}
    >
      {value === undefined && <option value="">Choose a column</option>}
      {(touched ? names : names.filter((name) => name === value)).map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </Select>
  );
}

/** Which column feeds each of the model's inputs. Giving an input another's column swaps the two. */
export function InputsEditor({ model, inputs, names, onChange }: InputsProps): ReactNode {
  const [editing, setEditing] = useState(false);
  if (!editing && !inputs.includes(undefined)) {
    return (
      <>
        <NumberedChips names={inputs} from={1} />
        <Button small onClick={() => setEditing(true)}>
          Change the inputs
        </Button>
      </>
    );
  }
  return (
    <div className={GRID}>
      {inputs.map((value, at) => (
        <InputSelect
          key={at}
          label={`Input ${model.inputs[at].name ?? at + 1}`}
          value={value}
          names={names}
          onChange={(name) => {
            setEditing(true);
            onChange(inputs.map((old, other) => (other === at ? name : old === name ? value : old)));
          }}
        />
      ))}
    </div>
  );
}

interface ClassesProps {
  classes: string[];
  suggestions: string[];
  onChange: (classes: string[]) => void;
}

export function ClassesEditor({ classes, suggestions, onChange }: ClassesProps): ReactNode {
  const list = useId();
  return (
    <div className={GRID}>
      {classes.map((label, at) => (
        <Input
          key={at}
          label={`Class ${at}`}
          list={list}
          maxLength={200}
          value={label}
          onChange={({ target }) => onChange(classes.with(at, target.value))}
        />
      ))}
      <datalist id={list}>
        {[...new Set(suggestions)].map((label) => (
          <option key={label} value={label} />
        ))}
      </datalist>
    </div>
  );
}
