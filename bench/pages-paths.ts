import { range } from "d3-array";
import { seededRandom } from "../lib/dock/random";
import { SPACE } from "./pages-fill";
import type { Portal } from "./pages-portal";

const IN_SPACE = [
  "?page=PAGE",
  "?q=site-PAGE",
  "/overview",
  "/decisions?page=PAGE",
  "/decisions?q=site-PAGE&outcome=admitted",
  "/review",
  "/tree",
  "/coverage?page=PAGE",
  "/lineage?model=TASK",
  "/what-if",
  "/settings",
  "/data/tree",
  "/data/node?task=TASK",
  "/data/walks?q=site-PAGE",
  "/data/curve?from=ID",
];

const PAGES = [
  "/",
  "/spaces",
  ...IN_SPACE.map((path) => `/spaces/SPACE${path}`),
  "/find",
  ...["", "?q=site", "?q=site+PAGE", "?q=site+lavel&all=yes&page=PAGE"].map((query) => `/find/words${query}`),
  "/upload",
  "/learnwares",
  "/learnwares?page=PAGE",
  "/learnwares/ID",
  ...["decision", "data", "versions", "history", "use"].map((tab) => `/learnwares/ID/${tab}`),
  ...["tasks", "covers", "trials"].map((tab) => `/learnwares/TASK/${tab}`),
  "/lab",
  "/account",
  ...["people", "access", "invitations", "webhooks"].map((tab) => `/admin/${tab}`),
];

/** Each page's address `count` times, with a learnware, a task and a page number drawn anew for each. */
export function pathsOf({ learnwares, tasks }: Portal, count: number): { label: string; paths: string[] }[] {
  const random = seededRandom(0);
  const draw = (most: number): number => 1 + Math.floor(most * random());
  const values: Record<string, () => number | string> = {
    SPACE: () => SPACE,
    ID: () => draw(learnwares),
    TASK: () => tasks[draw(tasks.length) - 1],
    PAGE: () => draw(learnwares / 50),
  };
  return PAGES.map((label) => ({
    label,
    paths: range(count).map(() => label.replace(/[A-Z]+/g, (name) => String(values[name]()))),
  }));
}
