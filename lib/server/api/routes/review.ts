import { z } from "zod";
import { exportDecisions } from "../../decisions/export-decisions";
import { getWalk } from "../../decisions/get-walk";
import { listDecisions } from "../../decisions/list-decisions";
import { listWalks } from "../../decisions/list-walks";
import { countWaiting } from "../../review/count-waiting";
import { listAppeals } from "../../review/list-appeals";
import { listHeld } from "../../review/list-held";
import { listUncovered } from "../../review/list-uncovered";
import { getCoverage } from "../../spaces/get-coverage";
import { getLineage } from "../../spaces/get-lineage";
import { getSpaceOverview } from "../../spaces/get-space-overview";
import { getSizeCurve } from "../../spaces/get-size-curve";
import { getTree } from "../../spaces/get-tree";
import { getTreeNode } from "../../spaces/get-tree-node";
import { listHeirs } from "../../spaces/list-heirs";
import { decisionAnswer, nameAnswer } from "../answers";
import { type Route, route } from "../route";

const overview = z.looseObject({
  bytes: z.looseObject({ active: z.int(), saved: z.int(), savedButStored: z.int() }),
  queue: z.looseObject({ waiting: z.int() }),
});
const curve = z.array(z.looseObject({ uploads: z.int(), active: z.int(), learnware: z.int() }));
const tree = z.array(z.looseObject({ task: z.int(), parent: z.int().nullable() }));
const node = z.looseObject({
  handlers: z.array(nameAnswer.extend({ loss: z.number() })),
  taskSet: z.array(z.int()),
});
const walks = z.array(z.looseObject({ id: z.int(), name: z.string(), outcome: z.string() }));
const walk = z.looseObject({ learnware: nameAnswer, walk: decisionAnswer.shape.walk });
const coverage = z.looseObject({
  items: z.array(z.looseObject({ id: z.int(), tasks: z.int(), alone: z.int() })),
});
const lineage = z.looseObject({ heir: nameAnswer, items: z.array(nameAnswer) });
const appeal = z.looseObject({ id: z.int(), note: z.string(), state: z.string(), learnware: nameAnswer });

// prettier-ignore
export const INSIGHT_ROUTES: Route[] = [
  route("GET /spaces/{space}/overview", { getSpaceOverview }, "See the bytes saved and the queue", { answer: overview }),
  route("GET /spaces/{space}/decisions", { listDecisions }, "List decisions", { answer: decisionAnswer, cursor: "id" }),
  route("GET /spaces/{space}/decisions.csv", { exportDecisions }, "Export decisions", { answer: "csv" }),
  route("GET /spaces/{space}/size", { getSizeCurve }, "Get the size curve", { answer: curve }),
  route("GET /spaces/{space}/tree", { getTree }, "Get the cover tree", { answer: tree }),
  route("GET /spaces/{space}/tree/{task}", { getTreeNode }, "Get the models that handle a task", { answer: node }),
  route("GET /spaces/{space}/walks", { listWalks }, "Get the latest decisions that walked the tree", { answer: walks }),
  route("GET /spaces/{space}/walks/{decision}", { getWalk }, "See how a decision walked the tree", { answer: walk }),
  route("GET /spaces/{space}/coverage", { getCoverage }, "Get a tile of the map of models and tasks", { answer: coverage }),
  route("GET /spaces/{space}/heirs", { listHeirs }, "List the models that replaced others", { answer: nameAnswer, cursor: "id" }),
  route("GET /spaces/{space}/lineage/{model}", { getLineage }, "See who replaced whom", { answer: lineage }),
];

// prettier-ignore
export const REVIEW_ROUTES: Route[] = [
  route("GET /spaces/{space}/review", { countWaiting }, "Count what waits for an admin", { answer: z.looseObject({ held: z.int(), appeals: z.int() }) }),
  route("GET /spaces/{space}/held", { listHeld }, "List held learnwares", { answer: nameAnswer, cursor: "id" }),
  route("GET /spaces/{space}/appeals", { listAppeals }, "List appeals", { answer: appeal, cursor: "id" }),
  route("GET /spaces/{space}/uncovered", { listUncovered }, "List the tasks left without a model", { answer: nameAnswer, cursor: "id" }),
];
