import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { commandSnippet } from "./snippets";

test.each(["north", "it's $(echo no) `echo no`; *", "-o", "北京 1"])(
  "a shell passes on the name %s as it is",
  (name) => {
    const learnware = {
      id: 7,
      name,
      version: 3,
      space: "air",
      fileName: `${name}.txt`,
      aliases: ["production"],
    };
    const script = `dock() { printf '%s|' "$@"; echo; }\n${commandSnippet(learnware, "http://dock.test")}`;
    const byName = `pull|--space|air|-o|model-7.txt|${name === "-o" ? "--|" : ""}${name}`;
    expect(execFileSync("sh", ["-c", script], { encoding: "utf8" }).trim().split("\n")).toEqual([
      "login|http://dock.test|",
      "pull|7|-o|model-7.txt|",
      "predict|model-7.txt|table.csv|",
      `${byName}@3|`,
      `${byName}@production|`,
    ]);
  },
);
