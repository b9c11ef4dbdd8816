import { closest } from "fastest-levenshtein";
import { Refusal } from "../refusal";

/** Names with the same key differ only in letter case and spacing. LightGBM saves a space as "_". */
export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_\u200b\ufeff]+/g, "");
}

/** Text from a file, cut short and in quotes, for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}

/** A repeated name gets ".1", ".2" and so on, as in pandas, so that a model trained there finds its columns. */
export function uniqueNames(names: readonly string[], key = (name: string): string => name): string[] {
  const written = new Set(names.map(key));
  const repeats = new Map<string, number>();
  return names.map((name) => {
    let count = repeats.get(key(name));
    if (count === undefined) count = 0;
    else while (written.has(key(`${name}.${++count}`)));
    repeats.set(key(name), count);
    return count === 0 ? name : `${name}.${count}`;
  });
}

export class MissingColumn extends Refusal {
  readonly nearest: string | undefined;

  constructor(
    readonly column: string,
    names: readonly string[],
  ) {
    const byKey = new Map(names.map((name) => [nameKey(name), name]));
    const nearest = byKey.get(closest(nameKey(column), [...byKey.keys()]));
    const hint = nearest === undefined ? "" : ` The nearest name is ${quoted(nearest)}.`;
    super(`The table has no column ${quoted(column)}.${hint}`);
    this.nearest = nearest;
  }
}

/** Finds a name's position: the exact name if it is there, or else the only one with its key. */
export class NameIndex {
  private readonly exact: Map<string, number>;
  private keys: string[] | undefined;

  constructor(readonly names: readonly string[]) {
    this.exact = new Map(names.map((name, position) => [name, position]));
  }

  find(name: string): number | undefined {
    return this.exact.get(name) ?? this.findLoosely(name);
  }

  require(name: string): number {
    const position = this.find(name);
    if (position === undefined) throw new MissingColumn(name, this.names);
    return position;
  }

  private findLoosely(name: string): number | undefined {
    this.keys ??= this.names.map(nameKey);
    const key = nameKey(name);
    const first = this.keys.indexOf(key);
    if (first < 0) return undefined;
    const last = this.keys.lastIndexOf(key);
    if (first !== last) {
      const both = `${quoted(this.names[first])} and ${quoted(this.names[last])}`;
      throw new Refusal(`Both ${both} could be the column ${quoted(name)}. Rename or remove one of them.`);
    }
    this.exact.set(name, first);
    return first;
  }
}
