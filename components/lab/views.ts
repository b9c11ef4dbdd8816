import type { CorpusResults } from "@/lib/lab/experiments/results";
import type { Table } from "@/lib/lab/experiments/table";
import { TABLES } from "@/lib/lab/experiments/tables";
import type { Figure } from "./curves";
import { accelerationFigures, posterFigures, searchFigures, slimmingFigures, sweepFigures } from "./figures";

/** One tab: a question, the chosen corpus's figures, and the tables of all corpora. */
export interface View {
  value: string;
  label: string;
  question: string;
  figures: (corpus: CorpusResults) => Figure[];
  tables: ((corpora: CorpusResults[]) => Table)[];
}

export const VIEWS: View[] = [
  {
    value: "slimming",
    label: "Slimming",
    question:
      "How much does a filter drop, and is each user's best model still there? The paper's method is coverage, its baseline is similar-spec, and default is this dock as it comes. A filter has earned its place only where it beats a random subset of the same size.",
    figures: slimmingFigures,
    tables: [TABLES.slimming],
  },
  {
    value: "search",
    label: "Search",
    question:
      "Does a slimmer dock recommend as well, and faster? rkme-task picks the nearest spec, rkme-instance shares the rows among a few models, and auto is this dock's own search, which also learns from trials.",
    figures: searchFigures,
    tables: [TABLES.searchLoss, TABLES.searchTime],
  },
  {
    value: "limit",
    label: "Limit",
    question:
      "A higher limit ξ lets more models count as alike. How much smaller does the dock get, and at what cost?",
    figures: sweepFigures,
    tables: [TABLES.sweep],
  },
  {
    value: "acceleration",
    label: "Acceleration",
    question:
      "brute-force applies the same criteria as coverage by trying every model on every task. What do the cover tree and the inverted index save, and do they change the result?",
    figures: accelerationFigures,
    tables: [TABLES.acceleration],
  },
  {
    value: "elsi",
    label: "ELSI",
    question:
      "ELSI judges a model by its losses on other models' tasks, not only by its own spec. Does it pick better, and does its hashed form pick the same? All but default search a dock with no filter.",
    figures: posterFigures,
    tables: [TABLES.poster],
  },
];
