import type { Decision, OverrideAction } from "../filter/decision";
import type { Predictor } from "../model/predictor";
import type { Spec } from "../spec/spec";
import type { TreeNode } from "../tree/node";
import type { Trial, TrialReport } from "../trial/report";
import type { Epoch, Settings } from "./settings";

/** What the method needs to know of an upload. */
export interface Upload {
  id: number;
  account: string;
  /** Uploads of one account that share a name are versions of one model; a higher id is a newer version. */
  name: string;
  /** The date of its data, or else of the upload, in milliseconds since 1970 UTC. */
  date: number;
  /** Has the space's columns, in their order. */
  spec: Spec;
}

/** Who made a choice, and why. */
export interface Choice {
  account: string;
  note: string;
}

/** One numbered change to a space. */
export type SpaceEvent =
  | { kind: "upload"; upload: Upload; report?: TrialReport | null }
  /** A user shares scores on their own labelled rows, with the spec of those rows. */
  | { kind: "trial"; account: string; date: number; spec: Spec; report: TrialReport }
  /** Refits the automatic values; with `settings`, an admin's choices change too. */
  | { kind: "epoch"; settings?: Settings }
  /** Retires what the trials so far show to be near the top nowhere. */
  | { kind: "sweep" }
  | ({ kind: "override"; action: OverrideAction; learnware: number } & Choice)
  /** The first alias came to point at a learnware, or the last one left it. */
  | { kind: "alias"; learnware: number; aliased: boolean }
  /** Applies a what-if, or undoes one. */
  | ({ kind: "reshape"; settings: Settings; admit: number[]; retire: number[] } & Choice);

export type LearnwareState = "active" | "rejected" | "retired" | "held" | "failed";

/** Where a learnware stands. A change replaces it whole. */
export interface Standing {
  learnware: number;
  state: LearnwareState;
  /**
   * For a retired one, the active model that answers for its task; null when the task is uncovered.
   * For a rejected one, what covered it then, which may have a successor of its own by now.
   */
  successor: number | null;
  /** Admitted on its own developer's word, until other accounts have tried it. */
  probation: boolean;
  /** No automatic decision retires a model that an admin has pinned, or that an alias points at. */
  pinned: boolean;
  aliased: boolean;
  /** A person took it out, so no automatic decision brings it back. */
  removed: boolean;
}

/** A learnware's own model's outputs on its spec's points, packed by `packOutputs`. */
export interface TaskRecord {
  id: number;
  packed: Uint8Array;
}

/** Losses that involve one learnware, packed by `packLosses`. They add to those stored before. */
export interface LossRecord {
  learnware: number;
  packed: Uint8Array;
}

/**
 * All that an event alters: what one transaction stores, and the only way to alter a `Space`.
 * The stored rows of many events, each list in event order, also make a change.
 */
export interface Change {
  /** The number of the (last) event. */
  number: number;
  /** When set, `nodes` and `losses` replace all earlier ones. */
  epoch: Epoch | null;
  /** The number of the last sweep among its events, if there is one. */
  sweep: number | null;
  /** Uploads decided for the first time, whatever the outcome. */
  uploads: Upload[];
  standings: Standing[];
  tasks: TaskRecord[];
  /** New or altered nodes. */
  nodes: TreeNode[];
  losses: LossRecord[];
  trials: Trial[];
  /** Uploads whose spec, task and trial go for good. An epoch comes with them. */
  erased: number[];
}

export interface Outcome {
  change: Change;
  decisions: Decision[];
}

/** Gives a learnware's model. Throws a Refusal when its file is no valid model, or was purged. */
export type LoadModel = (learnware: number) => Promise<Predictor>;
