export type DateOrder = "dmy" | "mdy" | "ymd";

const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);
const TIME = String.raw`(?:(?:T|,? +)(\d\d?)[:.](\d\d)(?:[:.](\d\d)(?:[.,](\d+))?)? ?([ap]m)? ?(?:z|utc|gmt|([+-])(\d\d):?(\d\d)?)?)?`;
const DATE = new RegExp(
  String.raw`^(\d{1,4}|[a-z]{3,9})([-/.]|\.? )(\d\d?|[a-z]{3,9})(\2|[.,]? )(\d{1,4})${TIME}$`,
  "i",
);

/**
 * Milliseconds since 1970, or NaN. `order` counts only where the text leaves it open: not with a
 * month's name or a leading four-digit year. A time without a zone is taken as UTC on every machine.
 */
export function writtenDate(text: string, order: DateOrder): number {
  const match = DATE.exec(text);
  if (!match) return NaN;
  const [, first, , second, , third, ...time] = match;
  if (isName(first)) return dayStart(third, first, second) + timeOfDay(time);
  if (first.length === 4) return dayStart(first, second, third) + timeOfDay(time);
  if (isName(second)) return dayStart(third, second, first) + timeOfDay(time);
  // 1.2.10 is a version and 1 2 10 a list.
  if (match[2].endsWith(" ") || (match[2] === "." && (first + second + third).length < 6)) return NaN;
  if (order === "ymd") return dayStart(first, second, third) + timeOfDay(time);
  return (
    (order === "dmy" ? dayStart(third, second, first) : dayStart(third, first, second)) + timeOfDay(time)
  );
}

const isName = (field: string): boolean => field >= "A";

function dayStart(yearText: string, monthText: string, dayText: string): number {
  if (yearText.length % 2 === 1 || dayText.length > 2) return NaN;
  // Two-digit years turn at 1969, as in POSIX.
  const year = Number(yearText) + (yearText.length === 4 ? 0 : Number(yearText) < 69 ? 2000 : 1900);
  const month = isName(monthText)
    ? MONTHS.findIndex((name) => name.startsWith(monthText.toLowerCase()))
    : Number(monthText) - 1;
  const start = Date.UTC(year, month, Number(dayText));
  return year >= 1000 && new Date(start).getUTCMonth() === month ? start : NaN;
}

function timeOfDay(fields: (string | undefined)[]): number {
  const [
    hour = "0",
    minute = "0",
    second = "0",
    fraction = "",
    half,
    sign,
    zoneHour = "0",
    zoneMinute = "0",
  ] = fields;
  if (Number(hour) > (half ? 12 : 24) || Number(minute) > 59 || Number(second) > 60) return NaN;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "pm" ? 12 : 0) : Number(hour);
  const zone = (sign === "-" ? -1 : 1) * (Number(zoneHour) * 60 + Number(zoneMinute));
  const minutes = hours * 60 + Number(minute) - zone;
  return (minutes * 60 + Number(second)) * 1000 + Number(fraction.padEnd(3, "0").slice(0, 3));
}
