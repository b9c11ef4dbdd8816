import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { httpSnippet, pullSnippet } from "./snippets";

const SHOW = `dock() { printf '%s|' "$@"; echo; }; curl() { dock "$@"; }; DOCK_TOKEN=t`;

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
    const script = [SHOW, pullSnippet(learnware), httpSnippet(learnware, "http://dock.test")].join("\n");
    expect(execFileSync("sh", ["-c", script], { encoding: "utf8" }).trim().split("\n")).toEqual([
      `pull|air/${name}@3|`,
      `pull|air/${name}@production|`,
      "--fail|-H|Authorization: Bearer t|-o|model-7.txt|http://dock.test/api/v1/learnwares/7/file|",
    ]);
  },
);
