import { writeFileSync } from "node:fs";
import { join } from "node:path";

/** Alters a stored file behind the dock's back. */
export async function overwriteFile({ settings: { folder, services }, files }, hash, Body) {
  if (services) await files.client.putObject({ Bucket: services.bucket.name, Key: `files/${hash}`, Body });
  else writeFileSync(join(folder, "files", hash), Body);
}

export async function storedHashes({ files }) {
  const hashes = [];
  for await (const { hash } of files.list()) hashes.push(hash);
  return hashes.sort();
}
