import { least } from "d3-array";
import type { Upload } from "../../space/change";
import { DAY, WEEK } from "../../time";
import { isUseless } from "../../trial/report";
import { clearlyBetter, isTrusted, triedEnough } from "../../trial/standing";
import { compare } from "../comparison";
import type { Comparison, Reason } from "../decision";
import { type Disagreement, findDisagreement } from "../disagreement";
import { findFailedTrial, findOriginal, nearCopyLimit } from "../near-copy";
import type { Policy, Retirement, Verdict } from "../policy";
import type { Review } from "../review";
import { coverage } from "./coverage";

/** A spec that represents less of its table than this is no ground to reject or retire on. */
const LEAST_REPRESENTED = 0.5;
/** How many models an account may have active on its own word alone. */
const PROBATION_PLACES = 5;
/** Fewer models than this may all be wrong themselves. */
const ENOUGH_NEIGHBOURS = 3;

const isSparse = ({ spec }: Upload): boolean => spec.represented < LEAST_REPRESENTED;

/** The default: `coverage`, corrected by what trials show. Trials also retire models, in sweeps. */
export const measured: Policy = async (review) => {
  const { report, upload, space } = review;
  const copied =
    (report?.own ?? null) === null && space.tasks.size > 0 ? await findFailedTrial(review) : undefined;
  const shown = copied?.report ?? report;
  if (shown && isUseless(shown)) {
    const figures = {
      score: shown.own!,
      constant: shown.constant,
      ...(copied && { copyOf: copied.learnware! }),
    };
    return { outcome: "held", reason: { kind: "no-better-than-constant", ...figures } };
  }
  const verdict = await coverage(review);
  if (space.tasks.size === 0) return verdict;
  const original = isSparse(upload) ? null : await findOriginal(review);
  if (verdict.outcome === "admitted" && !original) {
    const disagreement = isSparse(upload) ? null : await findDisagreement(review);
    if (disagreement) return judgeDisagreement(review, disagreement);
    return { ...verdict, retired: verdict.retired.filter(({ learnware }) => mayRetire(review, learnware)) };
  }
  const cover = original ?? (verdict.reason as Extract<Reason, { kind: "covered" }>).cover;
  const kept = (await newerVersion(review, cover)) ?? (original ? null : keptAnyway(review, cover));
  if (kept || verdict.outcome === "rejected") return kept ?? verdict;
  const successor = space.standIn(cover.other)!;
  return {
    outcome: "rejected",
    reason: { kind: "near-copy", original: cover, limit: nearCopyLimit(review), successor },
    successor,
  };
};

function scoreOf({ report }: Review, model: number): number | undefined {
  return report?.scores.find(({ learnware }) => learnware === model)?.score;
}

/** Whether the newcomer's own trial put `model` clearly ahead of it. */
function lostTo(review: Review, model: number): boolean {
  const { space, report } = review;
  const score = scoreOf(review, model);
  return (
    score !== undefined && report!.own !== null && clearlyBetter(space, score, report!.own, report!.rows)
  );
}

function olderVersions({ space, upload }: Review): Upload[] {
  return space
    .versionsOf(upload)
    .filter(({ id, date }) => id < upload.id && date <= upload.date && space.tasks.has(id));
}

/** Agreeing within ξ is weak evidence: it does not outweigh trials, and needs specs that stand for their tables. */
function mayRetire(review: Review, model: number): boolean {
  const { space, upload } = review;
  if (isSparse(upload) || isSparse(space.uploads.get(model)!) || lostTo(review, model)) return false;
  if (olderVersions(review).some(({ id }) => id === model)) return true;
  // A model that a trial got in stays for its own trials, unless the newcomer's put the two side by side.
  const vouched =
    space.standings.get(model)!.probation && space.trials.some(({ learnware }) => learnware === model);
  return !triedEnough(space, model) && (!vouched || scoreOf(review, model) !== undefined);
}

/** A newcomer that ties with an older version of its own name takes that version's place. */
async function newerVersion(review: Review, cover: Comparison): Promise<Verdict | null> {
  const { space, upload, footing } = review;
  const older = olderVersions(review).filter(({ id }) => space.active.has(id));
  const tied = (await review.tryOnNewTask(older.map(({ id }) => id))).filter(
    ({ model, loss }) => loss <= review.threshold && !lostTo(review, model),
  );
  if (tied.length === 0) return null;
  const retired: Retirement[] = [];
  for (const { model } of tied.filter(({ model }) => mayRetire(review, model))) {
    const tasks = footing.index.taskSet(model);
    retired.push({
      learnware: model,
      reason: { kind: "newer-version", cover: await compare(review, model, upload.id, tasks) },
    });
  }
  const tie =
    tied[0].model === cover.other
      ? cover
      : await compare(review, upload.id, tied[0].model, [upload.id, ...review.taskSet]);
  return { outcome: "admitted", reason: { kind: "newer-version", cover: tie }, retired };
}

function hasProbationPlace({ space, upload: { account } }: Review): boolean {
  const waiting = [...space.active].filter(
    (id) =>
      space.standings.get(id)!.probation &&
      space.uploads.get(id)!.account === account &&
      !triedEnough(space, id),
  );
  return waiting.length < PROBATION_PLACES || isTrusted(space, account);
}

function keptAnyway(review: Review, cover: Comparison): Verdict | null {
  const { space, upload, report } = review;
  const score = report?.own ?? null;
  // When the cover was not on the panel, the newcomer has to beat the best that was.
  const rival =
    report?.scores.find(({ learnware }) => learnware === cover.other) ??
    least(report?.scores ?? [], (entry) => entry.score);
  if (
    score !== null &&
    rival &&
    clearlyBetter(space, score, rival.score, report!.rows) &&
    hasProbationPlace(review)
  ) {
    return {
      outcome: "admitted",
      reason: { kind: "better-in-trial", cover, score, rival },
      retired: [],
      probation: true,
    };
  }
  const noBetter =
    score !== null &&
    rival?.learnware === cover.other &&
    !clearlyBetter(space, score, rival.score, report!.rows);
  if (!isSparse(upload) || noBetter) return null;
  return {
    outcome: "admitted",
    reason: { kind: "sparse-spec", cover, represented: upload.spec.represented },
    retired: [],
  };
}

function judgeDisagreement(review: Review, reason: Disagreement): Verdict {
  const { space, upload, report } = review;
  const older = olderVersions(review);
  const versions = space.versionsOf(upload).filter(({ id }) => id !== upload.id);
  // A day apart and up to date, so that a flood cannot pass itself off as a line of retrains.
  const retrained =
    versions.length > 0 &&
    versions.every(({ date }) => date + DAY <= upload.date) &&
    upload.date + WEEK >= space.present;
  const others = reason.neighbours.filter(
    ({ learnware }) => space.uploads.get(learnware)!.account !== upload.account,
  );
  const tried = (report?.own ?? null) !== null;
  const excused = tried || retrained || older.length > 0 || reason.neighbours.length < ENOUGH_NEIGHBOURS;
  const admitted =
    (retrained && older.length > 0) ||
    (tried && others.length === 0) ||
    (excused && hasProbationPlace(review));
  return admitted
    ? { outcome: "admitted", reason, retired: [], probation: true }
    : { outcome: "held", reason };
}
