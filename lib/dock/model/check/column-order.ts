import { ascending } from "d3-array";
import { requireColumn } from "../../table/columns";
import type { Signature } from "../predictor";
import { matchGreedily } from "./matching";
import type { Rehearsal } from "./rehearsal";
import { cutting, sortedValues, thresholdsByInput } from "../thresholds";

const SEARCH_ROWS = 500;
const SEARCH_MS = 3000;

/** The best order of the inputs that a short search finds: some likely orders, then swaps for as long as they help. */
export async function searchColumnOrder(all: Rehearsal, signature: Signature): Promise<Signature> {
  const rehearsal = all.head(SEARCH_ROWS);
  const deadline = performance.now() + SEARCH_MS;
  let best = { inputs: signature.inputs, loss: Infinity };
  const attempt = async (inputs: string[]): Promise<void> => {
    const loss = await rehearsal.lossWith({ ...signature, inputs });
    if (loss < best.loss) best = { inputs, loss };
  };

  const { inputs } = signature;
  const thresholds = thresholdsByInput(rehearsal.model);
  const columns = inputs.map((name) => sortedValues(requireColumn(rehearsal.table, name)));
  const byThresholds = matchGreedily(inputs.length, inputs.length, (input, at) =>
    cutting(thresholds[input], columns[at]),
  );
  for (const order of [
    inputs,
    inputs.toReversed(),
    inputs.toSorted(ascending),
    byThresholds.map((at) => inputs[at]),
  ]) {
    await attempt(order);
  }
  for (let before = Infinity; best.loss < before;) {
    before = best.loss;
    for (let a = 0; a < inputs.length; a++) {
      for (let b = a + 1; b < inputs.length && performance.now() < deadline; b++) {
        await attempt(best.inputs.with(a, best.inputs[b]).with(b, best.inputs[a]));
      }
    }
  }
  return { ...signature, inputs: best.inputs };
}
