import { z } from "zod";
import { downloadModel } from "../../learnwares/download-model";
import { getLearnware } from "../../learnwares/get-learnware";
import { getUploadStatus } from "../../learnwares/get-upload-status";
import { listLearnwares } from "../../learnwares/list-learnwares";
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
