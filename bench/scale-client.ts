import type { ServedDock } from "./served-dock";
import { LAYOUT, type Store } from "./scale-uploads";

export interface Decided {
  id: number;
  workMs: number;
}

/**
 * Sends an upload, which with `settings` makes its space, and reads its decision. The server's log says when
 * that is there, since polling would add its own cost and its own delay.
 */
export async function upload(
  { api, process: server }: ServedDock,
  name: string,
  { bytes, ...fields }: Store,
  settings?: object,
): Promise<Decided> {
  const from = server.lines.length;
  const { hash } = await api<{ hash: string }>("PUT /files", bytes);
  const { id } = await api<{ id: number }>("POST /learnwares", {
    ...fields,
    space: settings ? { name, layout: LAYOUT, settings } : name,
    name: `store-${hash.slice(0, 12)}`,
    file: { hash, name: "model.txt" },
  });
  const { workMs } = JSON.parse(await server.printed(new RegExp(`^.*"learnware":${id},"outcome".*`), from));
  const { state } = await api<{ state: string }>(`GET /learnwares/${id}/status`);
  if (state === "queued" || state === "failed") throw new Error(`Upload ${id} is ${state}.`);
  return { id, workMs };
}

export async function search({ api }: ServedDock, space: string, body: object | string): Promise<void> {
  const { matches } = await api<{ matches: unknown[] }>(`POST /spaces/${space}/search`, body);
  if (matches.length === 0) throw new Error("A search found nothing.");
}
