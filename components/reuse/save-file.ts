/** Long enough for a browser to have started on the largest file. */
const KEPT_MS = 60_000;

/** Hands a file that was made on this machine to the browser's downloads. */
export function saveFile(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
