import { expect, test } from "vitest";
import { newSpace, startDock, submit, trained, upload } from "../../test/support/server";
import { ROLES } from "./accounts/user";
import { downloadModel } from "./learnwares/download-model";
import { submitUpload } from "./learnwares/submit-upload";

/** Every operation, with the least role that may call it. A new one fails the test until it has a row. */
const LEAST_ROLE = Object.assign(
  {},
  ...Object.values(import.meta.glob("./*/roles.json", { eager: true, import: "default" })),
);

const modules = import.meta.glob(["./*/*.ts", "!./{engine,generated,web}/**", "!**/*.test.ts"], {
  eager: true,
});
const operations = Object.values(modules)
  .flatMap(Object.entries)
  .filter(([, value]) => typeof value === "function" && "rules" in value);

test("each operation admits its role and those above it, and no other", async () => {
  const callers = await startDock();
  const least = {};
  for (const [name, operation] of operations) {
    const admitted = [];
    for (const role of ROLES) {
      if ((await operation(callers[role], {}).catch((error) => error))?.code !== "forbidden")
        admitted.push(role);
    }
    expect(admitted, name).toEqual(ROLES.slice(ROLES.indexOf(admitted[0])));
    least[name] = admitted[0];
  }
  expect(least).toEqual(LEAST_ROLE);
});

test("only an admin gives a new space its settings", async () => {
  const { developer } = await startDock();
  await expect(submit(developer, newSpace({ policy: "none" }), trained(0, 1))).rejects.toMatchObject({
    code: "forbidden",
  });
});

test("a failed upload's file is its owner's alone, even for one who knows its hash", async () => {
  const { developer, admin, reader } = await startDock();
  const model = trained(0, 1);
  const { id, fileHash } = await upload(developer, newSpace(), { ...model, bytes: "x,y\n1,2\n" });
  await expect(downloadModel(reader, { id })).rejects.toMatchObject({ code: "forbidden" });
  const file = { hash: fileHash, name: "taken.txt" };
  await expect(submitUpload(admin, { ...model, space: newSpace(), name: "taken", file })).rejects.toThrow(
    "Send it again",
  );
  expect(await new Response((await downloadModel(developer, { id })).content).text()).toBe("x,y\n1,2\n");
});
