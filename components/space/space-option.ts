import type { Caller } from "@/lib/server/operation";
import { listSpaces } from "@/lib/server/spaces/list-spaces";
import type { SpaceSummary } from "@/lib/server/spaces/summary";

/** A space's key information: what the browser needs to match a table to it and build a spec for it. */
export type SpaceOption = Pick<SpaceSummary, "name" | "layout" | "kernel" | "classes"> & { active: number };

/** Every space, since tables are matched in the browser so that not even their column names are sent. */
export async function listSpaceOptions(caller: Caller): Promise<SpaceOption[]> {
  const options: SpaceOption[] = [];
  for (let page = 1; ; page++) {
    const { items, pageSize, total } = await listSpaces(caller, { page, pageSize: 200 });
    options.push(
      ...items.map(({ name, layout, kernel, classes, counts }) => ({
        name,
        layout,
        kernel,
        classes,
        active: counts.active,
      })),
    );
    if (page * pageSize >= total) return options;
  }
}
