import prettyBytes from "pretty-bytes";

export const formatBytes = (bytes: number): string => prettyBytes(bytes);

const moment = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" });

/** In UTC, so that the server and every browser write the same text. */
export const formatMoment = (date: Date | string | number): string => `${moment.format(new Date(date))} UTC`;

const day = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

export const formatDay = (date: Date | number): string => day.format(date);

/** "35 ms", "1.2 s", "4.5 min". */
export function formatDuration(ms: number): string {
  const [value, unit] = ms < 995 ? [ms, "ms"] : ms < 99_500 ? [ms / 1000, "s"] : [ms / 60_000, "min"];
  return `${Number(value.toPrecision(2))} ${unit}`;
}

const percent = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });

export const formatShare = (share: number): string => percent.format(share);
