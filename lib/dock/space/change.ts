import type { Decision } from "../filter/decision";
import type { Predictor } from "../model/predictor";
import type { Spec } from "../spec/spec";
import type { TreeNode } from "../tree/node";
import type { Epoch, Settings } from "./settings";

/** What the method needs to know of an upload. */
export interface Upload {
  id: number;
  account: string;
  /** Uploads of one account that share a name are versions of one model. */
  name: string;
  /** The date of its data, or else of the upload, in milliseconds since 1970 UTC. */
  date: number;
  /** Has the space's columns, in their order. */
  spec: Spec;
}

/** One numbered change to a space. */
export type SpaceEvent =
  | { kind: "upload"; upload: Upload }
  /** Refits the automatic values; with `settings`, an admin's choices change too. */
  | { kind: "epoch"; settings?: Settings };

export type LearnwareState = "active" | "rejected" | "retired" | "failed";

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
  /** Uploads decided for the first time, whatever the outcome. */
  uploads: Upload[];
  states: { learnware: number; state: LearnwareState }[];
  tasks: TaskRecord[];
  /** New or altered nodes. */
  nodes: TreeNode[];
  losses: LossRecord[];
}

export interface Outcome {
  change: Change;
  decisions: Decision[];
}

/** Gives a learnware's model. Throws a Refusal when its file is no valid model. */
export type LoadModel = (learnware: number) => Promise<Predictor>;
