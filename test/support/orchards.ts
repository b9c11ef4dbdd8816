import { range } from "d3-array";
import { randomNormal } from "d3-random";
import { bindModel } from "../../lib/dock/model/bind";
import { readModel } from "../../lib/dock/model/read";
import { seededRandom } from "../../lib/dock/random";
import { specTable } from "../../lib/dock/spec/points";
import { csvLines } from "../../lib/dock/table/write";
import { trainModel } from "../../lib/dock/train/train";

const SOILS = { clay: -2, loam: 3, "sand, wet": 0 };

/** Rows whose `crop` is a known function of the rest plus noise of spread 0.5, and whose `grade` follows it. */
export function orchard(count, seed, { shift = 0, sign = 1, rain = [0, 4] } = {}) {
  const random = seededRandom(seed);
  const noise = randomNormal.source(random)(0, 0.5);
  return range(count).map(() => {
    const soil = Object.keys(SOILS)[Math.floor(3 * random())];
    const row = {
      rain: rain[0] + (rain[1] - rain[0]) * random(),
      "sun hours": random() < 0.1 ? null : 3 * random(),
      soil,
    };
    const crop = shift + sign * (row.rain + (row["sun hours"] ?? 6) + SOILS[soil]) + noise();
    return { ...row, crop, grade: crop < 2.5 ? "low" : crop < 6 ? "mid" : "top" };
  });
}
export const INPUTS = ["rain", "sun hours", "soil"];

export function tableOf(rows) {
  const columns = Object.keys(rows[0]);
  const types = columns.map((name) =>
    rows.some((row) => typeof row[name] === "string") ? "category" : "number",
  );
  return specTable({ columns, types, points: rows.map(Object.values) });
}

export const csvOf = (rows) => csvLines([Object.keys(rows[0]), ...rows.map(Object.values)]);

export function modelOf(name, rows, target = "crop", options = {}) {
  const task = typeof rows[0][target] === "string" ? "classification" : "regression";
  const { bytes, signature } = trainModel(tableOf(rows), { target, task, inputs: INPUTS, ...options });
  return { name, bytes, signature };
}

export const predictorOf = async ({ bytes, signature }) => bindModel(await readModel(bytes), signature);
