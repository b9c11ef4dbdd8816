import { cross, pairs, shuffler, sort } from "d3-array";
import { seededRandom } from "../../dock/random";
import { cardText, type DemoSpace, type PlannedUpload, type Row, teamOf } from "./plan";

const CREDIT =
  "The [diamonds table](https://ggplot2.tidyverse.org/reference/diamonds.html) of ggplot2, by Hadley Wickham (MIT licence).";

/** A part of the market in which one dealer trades. */
interface Trade {
  name: string;
  words: string;
  has(stone: Row): boolean;
}

interface Dealing extends Trade {
  /** The stones of which the dealer sees a few besides. */
  meets(stone: Row): boolean;
}

const graded = (name: string, words: string, column: string, grades: string[]): Trade => ({
  name,
  words: `${words} (${grades.join(", ")})`,
  has: (stone) => grades.includes(String(stone[column])),
});

const weighing = (from: number, to: number): Trade => ({
  name: `${from}-${to}ct`,
  words: `${from} to ${to} carats`,
  has: ({ carat }) => Number(carat) >= from && Number(carat) < to,
});

const KINDS = [
  graded("colourless", "colourless stones", "color", ["D", "E", "F"]),
  graded("tinted", "tinted stones", "color", ["H", "I", "J"]),
  graded("clear", "very clear stones", "clarity", ["IF", "VVS1", "VVS2", "VS1"]),
  graded("speckled", "slightly included stones", "clarity", ["SI1", "SI2"]),
  graded("ideal", "stones of the best cut", "cut", ["Ideal"]),
];
const WEIGHTS = [
  ...pairs([0.2, 0.35, 0.5, 0.7, 0.9, 1.1, 1.5, 2.5], weighing),
  ...pairs([0.2, 0.7, 1.2, 2.5], weighing),
];

/** No upload learns from the lowest clarity, so a sample that does adds something. */
export const isFlawed = ({ clarity }: Row): boolean => clarity === "I1";
/** No model is trained on these rows. */
export const isHeldOut = (position: number): boolean => position % 4 === 0;

const QUICK = { rows: 250, tuning: { rounds: 20, leaves: 8, learningRate: 0.25 } };
const THOROUGH = { rows: 600, tuning: { rounds: 40, leaves: 12, learningRate: 0.2 } };

function priceModel(
  { name, words, has, meets }: Dealing,
  { rows, tuning }: typeof QUICK,
  position: number,
): PlannedUpload {
  const { team, licence } = teamOf(position);
  const training = `It learned from up to ${rows} such stones and a few of every other grade, and was tried on others.`;
  return {
    name,
    team,
    training: {
      passes: (stone, at) => has(stone) && !isHeldOut(at),
      spare: (stone, at) => meets(stone) && !isHeldOut(at),
      rows,
      seed: position,
    },
    heldOut: { passes: (stone, at) => has(stone) && isHeldOut(at), rows: 200, seed: position },
    tuning,
    card: {
      description: cardText(`The price in US dollars of ${words}.`, training, tuning, CREDIT),
      tags: ["demo", "prices", name.split("-")[0]],
      licence,
    },
  };
}

const TRADES = shuffler(seededRandom(1))(
  cross(KINDS, WEIGHTS, (kind, weight) => ({
    name: `${kind.name}-${weight.name}`,
    words: `${kind.words} of ${weight.words}`,
    has: (stone: Row) => kind.has(stone) && weight.has(stone) && !isFlawed(stone),
    meets: (stone: Row) => weight.has(stone) && !isFlawed(stone),
  })),
);

/** One dealer in three follows a quick try with a better version. The others' trades get a rival's quick try. */
function uploadsFor(trade: Dealing, at: number): (PlannedUpload & { turn: number })[] {
  const improves = at % 3 === 0;
  const [first, second] = improves ? [QUICK, THOROUGH] : [THOROUGH, QUICK];
  const dealer = at + Math.floor(at / 6);
  const rival = { ...trade, name: `${trade.name}-quick` };
  return [
    { ...priceModel(trade, first, dealer), turn: at },
    {
      ...(improves ? priceModel(trade, second, dealer) : priceModel(rival, second, dealer + 1)),
      turn: at + 15,
    },
  ];
}

export const FLAWED_MODEL = priceModel(
  { name: "flawed", words: "stones with visible flaws (I1)", has: isFlawed, meets: () => true },
  THOROUGH,
  0,
);

const feature = (name: string, type: "number" | "category") => ({ name, type, role: "feature" }) as const;

export const DIAMONDS: DemoSpace = {
  name: "demo-diamond-prices",
  description: "The price of a diamond. Each dealer's model knows its own part of the market. Data: ggplot2.",
  file: "diamonds.csv",
  layout: {
    columns: [
      feature("carat", "number"),
      ...["cut", "color", "clarity"].map((name) => feature(name, "category")),
      ...["depth", "table"].map((name) => feature(name, "number")),
    ],
    target: "price",
    task: "regression",
  },
  uploads: sort(TRADES.flatMap(uploadsFor), ({ turn }) => turn),
};
