import prettyBytes from "pretty-bytes";

export const formatBytes = (bytes: number): string => prettyBytes(bytes);

const moment = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" });

/** In UTC, so that the server and every browser write the same text. */
export const formatMoment = (date: Date | string | number): string => `${moment.format(new Date(date))} UTC`;
