import { getSpecsAction, searchSpaceAction } from "@/app/actions/search";
import type { Found } from "@/components/search/found";
import { unwrap } from "@/components/ui/unwrap";
import type { Job } from "@/components/worker/use-work";
import type { Bundle } from "@/lib/dock/reuse/bundle";
import { MAX_MEMBERS } from "@/lib/dock/reuse/members";
import type { WayState } from "./use-way";

/** A bundle that is made when it is needed. */
export interface Chosen {
  /** Lists all that `make` depends on. */
  id: unknown[];
  make: Job<Bundle>;
}

/** `rkme-instance`: the dock finds the specs that mix to the user's, and the router is trained here. */
function routing({ space: { name: space, layout }, spec }: Found): Job<Bundle> {
  return async (bench) => {
    const query = { space, spec, method: "rkme-instance" as const, limit: MAX_MEMBERS };
    const { blend, learnwares } = await unwrap(searchSpaceAction(query));
    const specs = await unwrap(getSpecsAction({ space, ids: blend.map(({ learnware }) => learnware) }));
    const shares = blend.map(({ learnware, weight }) => ({ learnware: learnwares[learnware], weight }));
    return bench.makeBundle(shares, layout.columns, specs);
  };
}

export function chosenBundle(found: Found, { way, shares }: WayState): Chosen {
  const { space, mapping } = found;
  const blend: Job<Bundle> = async (bench) => ({
    ...(await bench.makeBundle(shares, space.layout.columns)),
    mapping,
  });
  return { id: [space.name, way, shares, mapping?.links], make: way === "route" ? routing(found) : blend };
}
