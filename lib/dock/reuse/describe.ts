import { counted, formatLoss, listed } from "../filter/wording";
import { quoted } from "../table/names";
import type { Bundle } from "./bundle";

/** What a bundle does, in a sentence for each part. */
export function describeBundle(bundle: Bundle): string {
  const { mapping, head, kind } = bundle;
  const filled = mapping ? mapping.donors.columns.length - mapping.links.length : 0;
  const sentences = [
    describeModels(bundle),
    mapping &&
      `It maps ${mapping.links.length} of your columns to theirs${filled > 0 ? `, and fills in ${filled}` : ""}.`,
    head &&
      kind !== "scratch" &&
      `A small model then takes the result and ${counted(head.columns.length, "column")} of yours.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function describeModels(bundle: Bundle): string {
  const names = bundle.models.map(({ name }) => quoted(name));
  switch (bundle.kind) {
    case "scratch":
      return "The bundle is a small model that was trained on your rows alone.";
    case "route":
      return `The bundle sends each row to one of ${listed(names)}.`;
    case "adapter":
      return `The bundle is a small model on the outputs of ${listed(names)}.`;
    case "blend":
      if (names.length === 1) return `The bundle holds ${names[0]} alone.`;
      return `The bundle blends ${listed(names.map((name, at) => `${name} (${formatLoss(bundle.weights[at])})`))}.`;
  }
}
