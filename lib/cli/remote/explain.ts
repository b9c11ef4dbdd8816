import type { Comparison, Decision } from "../../dock/filter/decision";
import { type NameOf, sentence } from "../../dock/filter/sentence";
import { formatLoss } from "../../dock/filter/wording";
import { Client } from "./client";
import { resolveLearnware } from "./learnwares";
import { aligned, fullName, nameFrom, show } from "./show";

const SHOWN_TASKS = 10;

function comparisonOf({ reason }: Decision): Comparison | undefined {
  if ("cover" in reason) return reason.cover;
  if (reason.kind === "near-copy") return reason.original;
  return reason.kind === "uncovered" ? reason.misses.at(0) : undefined;
}

function figures(decision: Decision, nameOf: NameOf): string[] {
  const { rules, reason, learnware } = decision;
  if (!rules) return [];
  const loss = (value: number | null): string => (value === null ? "above ξ" : formatLoss(value, rules.loss));
  const lines = [`Policy ${rules.policy}, loss ${rules.loss}, threshold ξ ${loss(rules.threshold)}.`];
  if (reason.kind === "override" && reason.note) lines.push(`The reason given: ${reason.note}`);
  const comparison = comparisonOf(decision);
  if (!comparison) return lines;
  const rows = comparison.tasks
    .slice(0, SHOWN_TASKS)
    .map(({ task, loss: own, otherLoss, gap }) => [
      nameOf(task),
      loss(own),
      loss(otherLoss),
      gap === null ? "" : loss(gap),
    ]);
  return [
    ...lines,
    ...aligned([
      ["Loss on the task of", nameOf(learnware), nameOf(comparison.other), "Between them"],
      ...rows,
    ]),
  ];
}

export async function explain(reference: string, options: { space?: string; json?: boolean }): Promise<void> {
  const client = await Client.current();
  const learnware = await resolveLearnware(client, reference, options.space);
  const { id, space, name, version, state, owner, names } = learnware;
  const nameOf = nameFrom(names);
  const decisions = learnware.decisions.map((decision) => ({
    ...decision,
    sentence: sentence(decision, nameOf),
  }));
  const url = `${client.login.url}/learnwares/${id}/decision`;
  show(options, { id, space, name, version, state, owner, decisions, names, url }, () => [
    `${fullName(learnware)} by ${owner.name} (number ${id}) is ${state}.`,
    ...decisions.flatMap((decision) => [
      "",
      `${decision.createdAt.slice(0, 10)}  ${decision.sentence}`,
      ...figures(decision, nameOf).map((line) => `  ${line}`),
    ]),
    "",
    url,
  ]);
}
