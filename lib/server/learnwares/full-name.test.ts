import { expect, test } from "vitest";
import { nameFrom } from "./full-name";

test("learnwares of one name and version are told apart", () => {
  const model = (version, state = "active") => ({ name: "model", version, state });
  const nameOf = nameFrom({ 3: model(1), 4: model(2), 8: model(1), 99: model(1, "queued") });
  expect([3, 4, 8, 99].map(nameOf)).toEqual([
    "model v1 (no. 3)",
    "model v2",
    "model v1 (no. 8)",
    "model v1 (yours)",
  ]);
});
