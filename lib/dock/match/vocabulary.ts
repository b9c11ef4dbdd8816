const lines = (text: string): string[][] =>
  text
    .trim()
    .split(/\s*[\n;]\s*/)
    .map((line) => line.split(" "));

/** Words that column names use for one thing. Abbreviations that keep a word's letters in order need no entry. */
const SYNONYMS = lines(`
  rain rainfall precipitation precip; humidity rh moisture; speed velocity; direction bearing heading
  ozone o3; carbonmonoxide co; carbondioxide co2; sulfurdioxide sulphurdioxide so2; nitrogendioxide no2
  particulates particulatematter pm; pressure barometer baro; altitude elevation; slope gradient incline
  sex gender; job occupation profession; education schooling; income salary earnings wage; marital married
  customer client; price cost; amount total sum; count number num no qty quantity n; duration length
  type kind category class; previous prior past last; outcome result; average mean avg; weight mass
  mortgage housing; workingday workday businessday; weekday dayofweek dow; holiday vacation
  postcode zip zipcode postalcode; city town; region area; store shop; product item; revenue sales turnover
  bodymassindex bmi; bloodpressure bp; heartrate pulse; longitude lng; apparent feelslike perceived
`);

const MEANINGS = new Map(SYNONYMS.flatMap((words) => words.map((word) => [word, words[0]] as const)));

export const meaningOf = (word: string): string => MEANINGS.get(word) ?? word;

/** Words that say nothing of what a column holds. */
export const FILLERS = new Set("a an at flag has in is of on per the val value".split(" "));

const FLAGS = new Map([
  ..."0 false f no n off".split(" ").map((word) => [word, 0] as const),
  ..."1 true t yes y on".split(" ").map((word) => [word, 1] as const),
]);

/** 1 or 0 for a label that says yes or no. */
export const flagOf = (label: string): number | undefined => FLAGS.get(label.trim().toLowerCase());
