import { expect, test } from "vitest";
import { writtenDate } from "./dates";

test.each([
  ["2024-01-31", "mdy", "2024-01-31T00:00Z"],
  ["2024/1/31 7:05", "dmy", "2024-01-31T07:05Z"],
  ["2024-01-31T23:30:15.123456+02:00", "dmy", "2024-01-31T21:30:15.123Z"],
  ["2024-01-31 10:00:00 -0330", "dmy", "2024-01-31T13:30Z"],
  ["31.01.2024", "dmy", "2024-01-31T00:00Z"],
  ["1/31/24 12:10 AM", "mdy", "2024-01-31T00:10Z"],
  ["1/31/69 12:10 pm", "mdy", "1969-01-31T12:10Z"],
  ["24-01-31", "ymd", "2024-01-31T00:00Z"],
  ["31 Jan 2024", "mdy", "2024-01-31T00:00Z"],
  ["3-SEPT-24", "mdy", "2024-09-03T00:00Z"],
  ["January 3, 2024", "dmy", "2024-01-03T00:00Z"],
])("%j (%s) is %s", (text, order, iso) => expect(writtenDate(text, order)).toBe(Date.parse(iso)));

test.each([
  "2023-02-29",
  "2024-13-01",
  "2024-01-00",
  "18.00.00",
  "1.2.10",
  "1 2 2024",
  "3 Foo 2024",
  "2024-01-01 25:00",
])("%j is no date", (text) =>
  expect(["dmy", "mdy", "ymd"].map((order) => writtenDate(text, order))).toEqual([NaN, NaN, NaN]),
);
