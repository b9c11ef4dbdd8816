import { least, median } from "d3-array";
import { scoresOf, type Trial } from "../../dock/trial/report";
import { trialCount, triedEnough } from "../../dock/trial/standing";
import { operation } from "../operation";
import type { Page } from "../paging";
import { learnwarePageSchema, pageFrom, spaceAround } from "./paged";
import { type Names, namesOf } from "./summary";

/** How one model did in a trial. */
export interface Showing {
  event: number;
  date: number;
  /** The upload that the trial came with; null when a user shared it. */
  source: number | null;
  rows: number;
  score: number;
  constant: number;
  best: { learnware: number; score: number };
  /** From 1; equal scores share a place. */
  place: number;
  entrants: number;
}

export interface TrialRecord extends Page<Showing> {
  /** The accounts whose trials count towards judging it. */
  accounts: number;
  triedEnough: boolean;
  /** Of the trials that had other models too: how many it won, and its middle place. */
  wins: number;
  medianPlace: number | null;
  names: Names;
}

function showingIn(trial: Trial, id: number): Showing {
  const { event, date, learnware: source, report } = trial;
  const scores = scoresOf(trial);
  const { score } = scores.find(({ learnware }) => learnware === id)!;
  return {
    event,
    date,
    source,
    rows: report.rows,
    score,
    constant: report.constant,
    best: least(scores, (entry) => entry.score)!,
    place: 1 + scores.filter((entry) => entry.score < score).length,
    entrants: scores.length,
  };
}

/** The trials that scored a learnware, newest first. */
export const listTrials = operation(
  { role: "reader", input: learnwarePageSchema },
  async (caller, { id, ...paging }): Promise<TrialRecord> => {
    const space = await spaceAround(caller, id);
    const showings = space.trials
      .filter(
        ({ learnware, report }) =>
          (learnware === id && report.own !== null) || report.scores.some((entry) => entry.learnware === id),
      )
      .map((trial) => showingIn(trial, id))
      .reverse();
    const places = showings.flatMap(({ place, entrants }) => (entrants > 1 ? place : []));
    const page = pageFrom(showings, paging);
    const named = page.items.flatMap(({ source, best }) => [source ?? id, best.learnware]);
    return {
      ...page,
      accounts: showings.length === 0 ? 0 : trialCount(space, id).accounts.size,
      triedEnough: showings.length > 0 && triedEnough(space, id),
      wins: places.filter((place) => place === 1).length,
      medianPlace: median(places) ?? null,
      names: await namesOf(caller.dock.db, named),
    };
  },
);
