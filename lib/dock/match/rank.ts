import { group, mean, min, sort } from "d3-array";
import { nameKey } from "../table/names";
import type { Portrait } from "./portrait";
import { type Proposal, proposeMapping, sidesOf } from "./propose";
import type { Sketch } from "./sketch";

/** The log odds that a space gives up for each factor of e in its squared error: 14 for a tenth more. */
const PRICE_OF_LOSS = 150;
/** For spaces that have no trials. */
const USUAL_SKILL = 0.8;
/** Errors below this share of the target's variance are not told apart. */
const LEAST_LOSS = 0.01;

/**
 * Best first. When the first does not fit, nothing does. Of spaces that predict one thing, the one with
 * the most columns in common may lack the one that matters, so the loss to expect counts too.
 */
export function rankByColumns(sketch: Sketch, portraits: readonly Portrait[]): Proposal[] {
  const sides = sidesOf(sketch);
  const all = portraits.map((portrait) => ({
    portrait,
    proposal: proposeMapping(sketch, portrait, sides),
    price: 0,
  }));
  const fitting = all.filter(({ proposal }) => proposal.fits);
  for (const rivals of group(fitting, ({ portrait }) => nameKey(portrait.layout.target)).values()) {
    const usual = mean(rivals, ({ portrait }) => portrait.skill) ?? USUAL_SKILL;
    const losses = rivals.map(
      ({ portrait, proposal }) => LEAST_LOSS + 1 - (portrait.skill ?? usual) * proposal.usable,
    );
    rivals.forEach((rival, at) => (rival.price = PRICE_OF_LOSS * Math.log(losses[at] / min(losses)!)));
  }
  return sort(
    all,
    ({ proposal }) => !proposal.fits,
    ({ proposal, price }) => price - proposal.evidence,
  ).map(({ proposal }) => proposal);
}
