// Pages import this, so nothing here needs a server.
import { group } from "d3-array";
import type { NameOf } from "../../dock/filter/sentence";
import { remembered } from "../../dock/remembered";

interface Named {
  name: string;
  version: number;
  state?: string;
}

type Names = Record<number, Named>;

export const fullName = ({ name, version }: Named): string => `${name} v${version}`;

/** A long list asks again for each of its rows. */
const groups = new WeakMap<Names, Map<string, Named[]>>();

/** Two owners may use one name. Where both learnwares are among `names`, each gets its number too. */
export function nameFrom(names: Names): NameOf {
  const namesakes = remembered(groups, names, () => group(Object.values(names), fullName));
  return (id) => {
    if (!names[id]) return `learnware ${id}`;
    const name = fullName(names[id]);
    if (namesakes.get(name)!.length === 1) return name;
    // A dry run's upload is the only queued one that a decision can name, and it has no number.
    return `${name} (${names[id].state === "queued" ? "yours" : `no. ${id}`})`;
  };
}
