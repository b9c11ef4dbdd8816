import { z } from "zod";
import { specSchema } from "../../../dock/spec/spec";
import { buildSpecFromRows } from "../../search/build-spec-from-rows";
import { getSpecs } from "../../search/get-specs";
import { searchCards } from "../../search/search-cards";
import { searchSpace } from "../../search/search-space";
import { getPanel } from "../../trials/get-panel";
import { shareTrial } from "../../trials/share-trial";
import { learnwareAnswer, runnableAnswer, searchAnswer, settledAnswer } from "../answers";
import { type Route, route } from "../route";

// These are POSTs for the size of what they take. They store nothing.
const need = "read";

// prettier-ignore
export const SEARCH_ROUTES: Route[] = [
  route("GET /search", { searchCards }, "Find learnwares by the words on their cards", { answer: learnwareAnswer, cursor: "id" }),
  route("GET /spaces/{space}/specs", { getSpecs }, "Get the specs of some learnwares", { answer: z.record(z.string(), specSchema) }),
  route("POST /spaces/{space}/search", { searchSpace }, "Rank a space's models for a spec", { need, answer: searchAnswer }),
  route("POST /spaces/{space}/panel", { getPanel }, "Get the models to score in a trial", { need, answer: z.array(runnableAnswer) }),
  route("POST /spaces/{space}/trials", { shareTrial }, "Share a trial, with the spec of its rows", { answer: settledAnswer }),
  route("POST /specs", { buildSpecFromRows }, "Send a table's rows, to have its spec built", { answer: specSchema }),
];
