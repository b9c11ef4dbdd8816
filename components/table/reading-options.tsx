import type { ReactNode } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Disclosure } from "@/components/ui/disclosure";
import { Input, Select } from "@/components/ui/field";
import { readOptionsSchema } from "@/lib/dock/table/options";
import type { TableState } from "./use-table";

const LISTS = [
  {
    name: "separator",
    label: "Separator",
    options: { ",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Bar", " ": "Space" },
  },
  { name: "decimal", label: "Decimal mark", options: { ".": "Point (1.5)", ",": "Comma (1,5)" } },
  { name: "dateOrder", label: "Dates", options: { dmy: "Day first", mdy: "Month first", ymd: "Year first" } },
] as const;

const cells = (text: string): string[] | undefined => text.match(/\S+/g) ?? undefined;

/** Overrules what the reader worked out from the file. */
export function ReadingOptions({ table: { choices, setChoices } }: { table: TableState }): ReactNode {
  async function apply({ header, missing, literal, ...texts }: Record<string, string>): Promise<void> {
    const given = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, text || undefined]));
    const lines = header === "" ? undefined : Number(header);
    setChoices(
      readOptionsSchema.parse({
        ...choices,
        ...given,
        header: lines,
        missing: cells(missing),
        literal: cells(literal),
      }),
    );
  }
  return (
    <Disclosure summary="Change how the file is read">
      <ActionForm
        key={JSON.stringify(choices)}
        submitLabel="Read it again"
        variant="secondary"
        onSubmit={apply}
      >
        <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-4">
          {LISTS.map(({ name, label, options }) => (
            <Select key={name} label={label} name={name} defaultValue={choices[name] ?? ""}>
              <option value="">Automatic</option>
              {Object.entries(options).map(([value, text]) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </Select>
          ))}
          <Input
            label="Encoding"
            name="encoding"
            placeholder="Automatic"
            maxLength={40}
            defaultValue={choices.encoding}
          />
          <Input
            label="Line of the column names"
            hint="0 when there is none."
            name="header"
            type="number"
            min={0}
            placeholder="Automatic"
            defaultValue={choices.header}
          />
          <Input
            label="Sheet"
            hint="Its name in the workbook."
            name="sheet"
            placeholder="Automatic"
            defaultValue={choices.sheet}
          />
          <Input
            label="Also means missing"
            hint="Such as -200, with spaces between."
            name="missing"
            defaultValue={choices.missing?.join(" ")}
          />
          <Input
            label="Never means missing"
            hint="Such as NA for Namibia."
            name="literal"
            defaultValue={choices.literal?.join(" ")}
          />
        </div>
      </ActionForm>
    </Disclosure>
  );
}
