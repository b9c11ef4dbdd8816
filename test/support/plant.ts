import { newSpace, trained, upload } from "./uploads";

/** A trial of a model alone, in which a constant answer scored 1. */
const trial = (own) => ({ rows: 100, constant: 1, own, scores: [] });

/**
 * A space "plant" with one of everything, and its learnwares by name. Each model knows x over one range.
 * "first" and "second" are replaced by "wide", and "wide" by "widest"; "copy" is covered; "broken" is held.
 */
export async function seedPlant(admin, developer) {
  const uploads = [
    ["first", 0, 1],
    ["second", 1, 2],
    ["far", 20, 21],
    ["copy", 0, 1],
    ["farther", 40, 41],
    ["far-twin", 20.6, 21.6],
    ["wide", 0, 2],
    ["farther-twin", 40.7, 41.7],
    ["remote", 60, 61],
    ["widest", 0, 3],
    ["broken", 20, 22, 1.5],
  ];
  const byName = {};
  for (const [at, [name, from, to, score = 0.2]] of uploads.entries()) {
    const [caller, space] = at === 0 ? [admin, newSpace({ threshold: 0.2, w: 1 })] : [developer, "plant"];
    byName[name] = await upload(
      caller,
      space,
      { ...trained(from, to, { seed: at + 1 }), report: trial(score) },
      name,
    );
  }
  return byName;
}
