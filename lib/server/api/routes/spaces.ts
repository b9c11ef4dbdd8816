import { z } from "zod";
import { forecastSchema } from "../../../dock/filter/what-if";
import { purgeFiles } from "../../lifecycle/purge-files";
import { setRetention } from "../../lifecycle/set-retention";
import { addMember } from "../../members/add-member";
import { getMembers } from "../../members/get-members";
import { removeMember } from "../../members/remove-member";
import { setPrivacy } from "../../members/set-privacy";
import { changeSettings } from "../../spaces/change-settings";
import { getForecast } from "../../spaces/get-forecast";
import { getPulse } from "../../spaces/get-pulse";
import { getSpace } from "../../spaces/get-space";
import { listContributors } from "../../spaces/list-contributors";
import { listSpaces } from "../../spaces/list-spaces";
import { applyWhatIf } from "../../what-if/apply-what-if";
import { getWhatIf } from "../../what-if/get-what-if";
import { listWhatIfs } from "../../what-if/list-what-ifs";
import { runWhatIf } from "../../what-if/run-what-if";
import { undoWhatIf } from "../../what-if/undo-what-if";
import { settledAnswer, spaceAnswer, userAnswer } from "../answers";
import { type Route, route } from "../route";

const whatIf = forecastSchema.extend({ id: z.int(), state: z.string(), bytesSaved: z.number() }).loose();
const members = z.looseObject({ private: z.boolean(), members: z.array(userAnswer) });
const purged = z.looseObject({ files: z.int(), bytes: z.int(), freedBytes: z.int() });

// prettier-ignore
export const SPACE_ROUTES: Route[] = [
  route("GET /spaces", { listSpaces }, "List spaces", { answer: spaceAnswer, cursor: "name" }),
  route("GET /spaces/{space}", { getSpace }, "Get a space, with all that a spec is built from", { answer: spaceAnswer }),
  route("GET /spaces/{space}/pulse", { getPulse }, "See whether a space has changed", { answer: z.looseObject({ number: z.int(), waiting: z.int() }) }),
];

// prettier-ignore
export const SPACE_ADMIN_ROUTES: Route[] = [
  route("PUT /spaces/{space}/settings", { changeSettings }, "Replace the settings", { answer: settledAnswer }),
  route("PUT /spaces/{space}/retention", { setRetention }, "Set how long unused files are kept"),
  route("POST /spaces/{space}/purge", { purgeFiles }, "Delete unused files", { answer: purged }),
  route("PUT /spaces/{space}/privacy", { setPrivacy }, "Make it private or public"),
  route("GET /spaces/{space}/members", { getMembers }, "List members", { answer: members }),
  route("GET /spaces/{space}/contributors", { listContributors }, "List those who have sent it anything", { answer: userAnswer.omit({ role: true }), cursor: "id" }),
  route("PUT /spaces/{space}/members/{user}", { addMember }, "Add a member by id or email address"),
  route("DELETE /spaces/{space}/members/{user}", { removeMember }, "Remove a member"),
  route("POST /spaces/{space}/what-ifs", { runWhatIf }, "Work out what other settings would keep", { answer: whatIf }),
  route("GET /spaces/{space}/what-ifs", { listWhatIfs }, "List applied what-ifs", { answer: whatIf, cursor: "id" }),
  route("GET /spaces/{space}/what-ifs/{id}", { getForecast }, "Get a what-if with the names of what it changes", { answer: z.looseObject({ whatIf }) }),
  route("GET /what-ifs/{id}", { getWhatIf }, "Get a what-if", { answer: whatIf }),
  route("POST /what-ifs/{id}/apply", { applyWhatIf }, "Apply a what-if", { answer: settledAnswer }),
  route("POST /what-ifs/{id}/undo", { undoWhatIf }, "Undo a what-if", { answer: settledAnswer }),
];
