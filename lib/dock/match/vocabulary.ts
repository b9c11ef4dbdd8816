const lines = (text: string): string[][] =>
  text
    .trim()
    .split(/\s*[\n;]\s*/)
    .map((line) => line.split(" "));

/** Things that columns hold, each with the words for it. Abbreviations that keep a word's letters in order need no entry. */
const SYNONYMS = lines(`
  rain rainfall precipitation precip prcp; snow snowfall; humidity humid hum rh moisture; temperature temp
  dewpoint dewp dew; pressure pres barometer barometric baro; wind breeze gust; weather sky conditions
  speed velocity; direction dir bearing heading; acceleration accel accelerometer; distance dist proximity
  ozone o3; carbonmonoxide co; carbondioxide co2; sulfurdioxide sulphurdioxide so2; nitrogendioxide no2
  particulates particulate particulatematter particles dust pm; altitude elevation; slope gradient incline
  aspect azimuth orientation; shade hillshade shadow; water hydrology stream river; road roadways highway street
  latitude lat; longitude lon lng; postcode zip zipcode postalcode; city town; region area district; country nation
  year yr; season quarter; month mnth; weekday dayofweek dow; hour hr; holiday vacation
  workingday workday businessday; duration length elapsed; age; sex gender; weight mass; height stature
  job occupation profession employment; education schooling degree qualification; marital married marriage civil
  income salary earnings wage pay; balance funds; loan debt borrowing; mortgage housing home house
  default defaulted arrears delinquent; customer client; price cost fee; revenue sales turnover; store shop
  product item; contact call; channel medium; campaign promotion; outcome result response
  bodymassindex bmi; bloodpressure bp hypertension; heartrate pulse; cholesterol chol; glucose sugar
  smoker smoking smokes tobacco; alcohol drinker drinking; activity exercise; doctor physician doc
  vegetables veggies; healthcare insurance; odor odour smell; color colour; stalk stem
`);

/** Words that only qualify a thing. */
const QUALIFIERS = lines(`
  amount total sum; count number num no qty quantity n times; type kind category class; average mean avg
  previous prior past last earlier; apparent feelslike feels felt perceived; maximum max highest peak
  minimum min lowest; high elevated; difficulty trouble; general overall
`);

const MEANINGS = new Map(
  [...SYNONYMS, ...QUALIFIERS].flatMap((words) => words.map((word) => [word, words[0]] as const)),
);
const THINGS = new Set(SYNONYMS.flat());

export const meaningOf = (word: string): string => MEANINGS.get(word) ?? word;

export const isThing = (word: string): boolean => THINGS.has(word);

/** Whether a word makes another thing of what it qualifies: the felt temperature is not the temperature. */
export const alters = (word: string): boolean =>
  ["apparent", "previous", "maximum", "minimum"].includes(meaningOf(word));

/** Words that say nothing of what a column holds. */
export const FILLERS = new Set(
  `a an at flag has in is of on per the val value
  code conc concentration ind indicator level measured reading`.split(/\s+/),
);

const FLAGS = new Map([
  ..."0 false f no n off".split(" ").map((word) => [word, 0] as const),
  ..."1 true t yes y on".split(" ").map((word) => [word, 1] as const),
]);

/** 1 or 0 for a label that says yes or no. */
export const flagOf = (label: string): number | undefined => FLAGS.get(label.trim().toLowerCase());
