import type { Dock } from "../dock";

// `dock serve` opens the dock, and Next's bundles, which share only globals with it, find it here.
const shared = globalThis as { learnwareDock?: Dock };

export function setCurrentDock(dock: Dock): void {
  shared.learnwareDock = dock;
}

export function currentDock(): Dock {
  if (!shared.learnwareDock)
    throw new Error("No dock is open. Start the portal with `npm start` or `npm run dev`.");
  return shared.learnwareDock;
}
