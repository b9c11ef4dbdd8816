// Pages import this, so nothing here needs a server.
import type { NameOf } from "../../dock/filter/sentence";
import type { LearnwareName, Names } from "./summary";

export const fullName = ({ name, version }: Pick<LearnwareName, "name" | "version">): string =>
  `${name} v${version}`;

export const nameFrom =
  (names: Names): NameOf =>
  (id) =>
    names[id] ? fullName(names[id]) : `learnware ${id}`;
