import { z } from "zod";
import { downloadModel } from "../../learnwares/download-model";
import { getDecision } from "../../learnwares/get-decision";
import { getLearnware } from "../../learnwares/get-learnware";
import { getOverview } from "../../learnwares/get-overview";
import { getUploadStatus } from "../../learnwares/get-upload-status";
import { listColumnShares } from "../../learnwares/list-column-shares";
import { listCovered } from "../../learnwares/list-covered";
import { listHistory } from "../../learnwares/list-history";
import { listLearnwares } from "../../learnwares/list-learnwares";
import { listRetirements } from "../../learnwares/list-retirements";
import { listTasks } from "../../learnwares/list-tasks";
import { listTrials } from "../../learnwares/list-trials";
import { storeModelFile } from "../../learnwares/store-model-file";
import { submitUpload } from "../../learnwares/submit-upload";
import { answerAppeal } from "../../lifecycle/answer-appeal";
import { appealDecision } from "../../lifecycle/appeal-decision";
import { dryRun } from "../../lifecycle/dry-run";
import { eraseLearnware } from "../../lifecycle/erase-learnware";
import { overrideLearnware } from "../../lifecycle/override-learnware";
import { removeAlias } from "../../lifecycle/remove-alias";
import { resolveReference } from "../../lifecycle/resolve-reference";
import { setAlias } from "../../lifecycle/set-alias";
import { withdrawLearnware } from "../../lifecycle/withdraw-learnware";
import {
  decisionAnswer,
  dryRunAnswer,
  fileAnswer,
  learnwareAnswer,
  learnwareDetailAnswer,
  settledAnswer,
  statusAnswer,
  submissionAnswer,
} from "../answers";
import { findUpload } from "../find-upload";
import { type Route, route } from "../route";

const overview = learnwareAnswer.extend({ standIn: z.int().nullable(), newest: z.int().nullable() });
const task = z.looseObject({ task: z.int(), loss: z.number(), others: z.int() });
const trial = z.looseObject({
  event: z.int(),
  rows: z.int(),
  score: z.number(),
  place: z.int(),
  entrants: z.int(),
});
const settled = { answer: settledAnswer };

// prettier-ignore
export const UPLOAD_ROUTES: Route[] = [
  route("PUT /files", { storeModelFile }, "Send a model file", { answer: fileAnswer }),
  route("POST /learnwares", { submitUpload }, "Queue an upload of a file that was sent", { answer: submissionAnswer }),
  route("GET /learnwares/{id}/status", { getUploadStatus }, "Poll an upload", { answer: statusAnswer }),
  route("GET /uploads", { findUpload }, "Find your upload by its idempotency key", { answer: learnwareAnswer }),
  route("POST /spaces/{space}/dry-run", { dryRun }, "Decide an upload, and store nothing", { answer: dryRunAnswer }),
];

// prettier-ignore
export const LEARNWARE_ROUTES: Route[] = [
  route("GET /learnwares", { listLearnwares }, "List learnwares", { answer: learnwareAnswer, cursor: "id" }),
  route("GET /learnwares/{id}", { getLearnware }, "Get a learnware with its decisions", { answer: learnwareDetailAnswer }),
  route("GET /learnwares/{id}/overview", { getOverview }, "See where it stands, and what does its work", { answer: overview }),
  route("GET /learnwares/{id}/decision", { getDecision }, "Get one decision; null while it is queued", { answer: z.looseObject({ decision: decisionAnswer }).nullable() }),
  route("GET /learnwares/{id}/decisions", { listHistory }, "List its decisions", { answer: decisionAnswer, cursor: "id" }),
  route("GET /learnwares/{id}/tasks", { listTasks }, "List the tasks that it handles while active", { answer: task, cursor: "task" }),
  route("GET /learnwares/{id}/trials", { listTrials }, "List the trials that scored it", { answer: trial, cursor: "event" }),
  route("GET /learnwares/{id}/covered", { listCovered }, "List the models whose work it does", { answer: learnwareAnswer, cursor: "id" }),
  route("GET /learnwares/{id}/columns", { listColumnShares }, "Compare its data with its space's, column by column", { answer: z.looseObject({}).nullable() }),
  route("GET /retirements", { listRetirements }, "List the decisions that lately retired yours", { answer: decisionAnswer, cursor: "id" }),
  route("GET /learnwares/{id}/file", { downloadModel }, "Download a model file", { answer: "file" }),
  route("GET /spaces/{space}/learnware", { resolveReference }, "Find the version that name@tag means", { answer: learnwareAnswer }),
  route("PUT /learnwares/{id}/aliases/{alias}", { setAlias }, "Point an alias at your version", settled),
  route("DELETE /learnwares/{id}/aliases/{alias}", { removeAlias }, "Remove an alias", settled),
  route("POST /learnwares/{id}/withdrawal", { withdrawLearnware }, "Withdraw your learnware", settled),
  route("DELETE /learnwares/{id}", { eraseLearnware }, "Erase your upload for good", settled),
  route("POST /learnwares/{id}/appeals", { appealDecision }, "Appeal against a decision", { answer: z.looseObject({ appeal: z.int() }) }),
  route("POST /appeals/{appeal}/answer", { answerAppeal }, "Grant or decline an appeal", settled),
  route("POST /learnwares/{id}/override", { overrideLearnware }, "Admit, retire, pin or unpin", settled),
];
