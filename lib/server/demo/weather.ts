import { cross, range, sort } from "d3-array";
import { cardText, type DemoSpace, type PlannedUpload, type Row, teamOf } from "./plan";

const CREDIT =
  "Daily observations from [NOAA](https://www.ncdc.noaa.gov/cdo-web/) (public domain), as prepared by the Vega project.";
const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
const CITIES = ["Seattle", "New York"];
/** The table runs from this year to the last below. */
const FIRST_YEAR = 2012;
/** Each year a team trains again on the years before, and tries the model on that one. */
const TRIED_YEARS = [2013, 2014, 2015];

interface Season {
  first: number;
  months: number;
}

const SEASONS: Season[] = [
  ...range(12).map((first) => ({ first, months: 4 })),
  ...range(0, 12, 3).map((first) => ({ first, months: 7 })),
  { first: 0, months: 12 },
];

const slug = (words: string): string => words.toLowerCase().replaceAll(" ", "-");

function rainModel(city: string, { first, months }: Season, year: number, position: number): PlannedUpload {
  const { team, licence } = teamOf(position);
  const ends = [MONTHS[first], MONTHS[(first + months - 1) % 12]];
  const has = (day: Row): boolean => day.city === city && (Number(day.month) - 1 - first + 12) % 12 < months;
  const tuning = { rounds: 20 + 10 * (year - FIRST_YEAR), leaves: 4, learningRate: 0.1 };
  const summary = `Whether a day in ${city} is wet or dry, from ${ends.join(" to ")}.`;
  const training = `It learned from the days of ${FIRST_YEAR} up to the end of ${year - 1}, and was tried on ${year}.`;
  return {
    name: slug(`${city} ${ends.map((month) => month.slice(0, 3)).join(" ")}`),
    team,
    training: { passes: (day) => has(day) && Number(day.year) < year, rows: Infinity, seed: 0 },
    heldOut: { passes: (day) => has(day) && day.year === year, rows: Infinity, seed: 0 },
    tuning,
    card: {
      description: cardText(summary, training, tuning, CREDIT),
      tags: ["demo", "weather", slug(city)],
      licence,
    },
    date: Date.UTC(year, Math.min(12, first + months), 0),
  };
}

export const WEATHER: DemoSpace = {
  name: "demo-wet-days",
  description:
    "Whether a day in Seattle or New York is wet. Each model knows one city and season, and is trained again every year. Data: NOAA.",
  file: "weather.csv",
  derive(day) {
    const [year, month] = String(day.date).split("-").map(Number);
    // Clouds narrow a day's range, which small trees cannot work out from its two ends.
    const temp_range = Number((Number(day.temp_max) - Number(day.temp_min)).toFixed(1));
    const weather = Number(day.precipitation) > 0 ? "wet" : "dry";
    return { ...day, city: day.location, year, month, temp_range, weather };
  },
  layout: {
    columns: [
      { name: "city", type: "category", role: "feature" },
      ...["month", "temp_max", "temp_range", "wind"].map(
        (name) => ({ name, type: "number", role: "feature" }) as const,
      ),
    ],
    target: "weather",
    task: "classification",
  },
  uploads: sort(
    cross(SEASONS, CITIES).flatMap(([season, city], at) =>
      TRIED_YEARS.map((year) => rainModel(city, season, year, at + Math.floor(at / 6))),
    ),
    ({ date }) => date,
  ),
};
