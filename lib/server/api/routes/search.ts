import { z } from "zod";
import { specSchema } from "../../../dock/spec/spec";
import { buildSpecFromRows } from "../../search/build-spec-from-rows";
import { getPortraits } from "../../search/get-portraits";
import { getSpecs } from "../../search/get-specs";
import { searchCards } from "../../search/search-cards";
import { searchSharedColumns } from "../../search/search-shared-columns";
import { searchSpace } from "../../search/search-space";
import { teachAliases } from "../../search/teach-aliases";
import { getPanel } from "../../trials/get-panel";
import { shareTrial } from "../../trials/share-trial";
import { learnwareAnswer, runnableAnswer, searchAnswer, settledAnswer } from "../answers";
import { type Route, route } from "../route";

const portrait = z.looseObject({
  name: z.string(),
  specs: z.array(specSchema),
  aliases: z.array(z.array(z.string())),
});

// These are POSTs for the size of what they take. They store nothing.
const need = "read";

// prettier-ignore
export const SEARCH_ROUTES: Route[] = [
  route("GET /search", { searchCards }, "Find learnwares by the words on their cards", { answer: learnwareAnswer, cursor: "id" }),
  route("GET /spaces/{space}/specs", { getSpecs }, "Get the specs of some learnwares", { answer: z.record(z.string(), specSchema) }),
  route("POST /spaces/{space}/search", { searchSpace }, "Rank a space's models for a spec", { need, answer: searchAnswer }),
  route("GET /portraits", { getPortraits }, "Get what is needed to match other columns to each space's", { answer: z.array(portrait) }),
  route("POST /spaces/{space}/partial-search", { searchSharedColumns }, "Search with only some of a space's columns", { need, answer: searchAnswer }),
  route("PUT /spaces/{space}/column-aliases", { teachAliases }, "Say what you call a space's columns", { answer: z.int() }),
  route("POST /spaces/{space}/panel", { getPanel }, "Get the models to score in a trial", { need, answer: z.array(runnableAnswer) }),
  route("POST /spaces/{space}/trials", { shareTrial }, "Share a trial, with the spec of its rows", { answer: settledAnswer }),
  route("POST /specs", { buildSpecFromRows }, "Send a table's rows, to have its spec built", { answer: specSchema }),
];
