import { formatLoss, listed } from "../filter/wording";
import { quoted } from "../table/names";
import type { Bundle } from "./bundle";

/** What a bundle does, in one sentence. */
export function describeBundle(bundle: Bundle): string {
  const names = bundle.models.map(({ name }) => quoted(name));
  switch (bundle.kind) {
    case "route":
      return `The bundle sends each row to one of ${listed(names)}.`;
    case "adapter":
      return `The bundle is a small model on the outputs of ${listed(names)}.`;
    case "blend":
      if (names.length === 1) return `The bundle holds ${names[0]} alone.`;
      return `The bundle blends ${listed(names.map((name, at) => `${name} (${formatLoss(bundle.weights[at])})`))}.`;
  }
}
