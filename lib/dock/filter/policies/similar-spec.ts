import type { Policy } from "../policy";

/** The paper's CheckRKME: it looks at the spec alone. */
export const similarSpec: Policy = async ({ space, footing, ruler }) => {
  const limit = footing.epoch.settings.similarSquaredDistance;
  const [found] = footing.tree.nearest(ruler, 1, (task) => space.active.has(task));
  const nearest = found ? { learnware: found.task, squaredDistance: found.distance ** 2 } : null;
  const reason = { kind: "spec-distance", nearest, limit } as const;
  return nearest && nearest.squaredDistance <= limit
    ? { outcome: "rejected", reason, successor: nearest.learnware }
    : { outcome: "admitted", reason, retired: [] };
};
