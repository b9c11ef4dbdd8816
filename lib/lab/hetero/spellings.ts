/** Other names for the scenarios' columns, as different teams might write them. The last of each is no help to a reader of English. */
// prettier-ignore
export const SPELLINGS: Record<string, string[]> = {
  PM10: ["pm10 concentration", "coarse particles", "Feinstaub"], SO2: ["sulphur dioxide", "so2 level", "Schwefel"],
  NO2: ["nitrogen dioxide", "no2 conc", "Stickstoff"], CO: ["carbon monoxide", "co level", "Abgas"],
  O3: ["ozone", "o3 reading", "Smogwert"], TEMP: ["air temperature", "t air", "Waerme"],
  PRES: ["pressure", "station pressure", "Luftdruck"], DEWP: ["dew point", "dew pt temp", "Taupunkt"],
  RAIN: ["rainfall", "precip", "Niederschlag"], wd: ["wind direction", "wind dir", "Richtung"],
  WSPM: ["wind speed", "wspd", "Staerke"],
  season: ["season code", "quarter", "Jahreszeit"], yr: ["year", "second year", "Jahr"],
  mnth: ["month", "month of year", "Kalender"], hr: ["hour", "hour of day", "Stunde"],
  holiday: ["is holiday", "public holiday", "Feiertag"], weekday: ["day of week", "wday", "Tag"],
  workingday: ["working day", "is workday", "Arbeit"], weathersit: ["weather", "weather situation", "Lage"],
  temp: ["temperature", "air temp", "Waerme"], atemp: ["feels like", "apparent temperature", "Gefuehlt"],
  hum: ["humidity", "rel humidity", "Feuchte"], windspeed: ["wind speed", "wind", "Staerke"],
  age: ["client age", "age years", "Alter"], job: ["job type", "occupation", "Beruf"],
  marital: ["marital status", "civil state", "Familienstand"], education: ["education level", "edu", "Bildung"],
  default: ["in default", "credit default", "Ausfall"], balance: ["account balance", "bal", "Saldo"],
  housing: ["housing loan", "mortgage", "Hypothek"], loan: ["personal loan", "has loan", "Kredit"],
  contact: ["contact type", "channel", "Weg"], day: ["day of month", "contact day", "Tag"],
  month: ["contact month", "mon", "Kalender"], duration: ["call duration", "call length", "Dauer"],
  campaign: ["campaign contacts", "n calls", "Anrufe"], pdays: ["days since contact", "prev days", "Abstand"],
  previous: ["previous contacts", "n prev", "Frueher"], poutcome: ["previous outcome", "prev result", "Ergebnis"],
};
