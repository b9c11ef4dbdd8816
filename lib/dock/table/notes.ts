import { ANY_DATE, ANY_NUMBER, Reading } from "./cell";
import { nameKey, quoted } from "./names";
import { isFilled } from "./notation";
import type { Profile } from "./profile";
import { clash, type Field, type Format, type Survey } from "./survey";

/** What was left out of the file, and why a column may not be what the user expects. */
export function notesOn(survey: Survey, formats: readonly Format[]): string[] {
  const onColumns = survey.fields.flatMap((field, at) =>
    formats[at] === "label" ? (!field.fixedType && whyLabels(survey, field)) || lookalikes(field) || [] : [],
  );
  return [...survey.source.notes, ...onColumns];
}

function whyLabels(survey: Survey, field: Field): string | undefined {
  const { profile } = field;
  const filled = survey.rows - profile.count(Reading.missing | Reading.gap);
  const isMostly = (readings: number): boolean => profile.count(readings) > filled * 0.8;
  if (profile.count(Reading.code) > 0) return undefined;
  for (const [kind, wanted] of [["number", ANY_NUMBER] as const, ["date", ANY_DATE] as const]) {
    if (!isMostly(wanted) && !(kind === "number" && isMostly(Reading.measure) && profile.seen.size > 10))
      continue;
    const stray = profile.first((readings) => isFilled(readings) && !(readings & wanted));
    const [one, other] = stray ? [stray, stray] : clash(profile, wanted);
    if (!stray && one === other) return undefined;
    const fault = stray ? `is not a ${kind}` : `is not written like ${quoted(one.example)}`;
    return `${survey.place(field, other)}: ${quoted(other.example)} ${fault}, so the column is not read as ${kind}s.`;
  }
  return undefined;
}

function lookalikes({ name, profile }: { name: string; profile: Profile }): string | undefined {
  const byKey = new Map<string, string>();
  for (const [cell, { readings }] of profile.seen) {
    if (readings !== 0) continue;
    const label = cell.trim().normalize();
    const key = nameKey(label).replace(/\.$/, "");
    const other = byKey.get(key) ?? label;
    if (other !== label)
      return `In column ${quoted(name)}, ${quoted(other)} and ${quoted(label)} are different values.`;
    byKey.set(key, label);
  }
  return undefined;
}
