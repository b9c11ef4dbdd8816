import { z } from "zod";
import { DockError } from "../errors";
import { type DryRun, dryRun } from "../lifecycle/dry-run";
import { type InputOf, operation } from "../operation";
import { checkFileSize } from "../storage/file-store";

/** Room for a spec of 1,000 columns, and a signature with its categories. */
const MAX_DETAILS_BYTES = 32 * 2 ** 20;

const inputSchema = z.object({
  /** A form with the file as `model`, and the rest of `dryRun`'s input as JSON in `details`. */
  content: z.instanceof(ReadableStream<Uint8Array>),
  contentType: z.string(),
  announcedBytes: z.number(),
});

async function readForm(body: Response): Promise<InputOf<typeof dryRun>> {
  try {
    const form = await body.formData();
    return { ...JSON.parse(form.get("details") as string), model: form.get("model") };
  } catch (error) {
    if (error instanceof DockError) throw error;
    throw new DockError("invalid", "The dry run broke off on its way. Send it again.");
  }
}

/** `dryRun` for a request's body, which is read only for a caller who may, and only up to the limit. */
export const streamDryRun = operation(
  { role: "developer", input: inputSchema },
  async (caller, { content, contentType, announcedBytes }): Promise<DryRun> => {
    checkFileSize(announcedBytes - MAX_DETAILS_BYTES);
    let bytes = 0;
    const bounded = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        checkFileSize((bytes += chunk.length) - MAX_DETAILS_BYTES);
        controller.enqueue(chunk);
      },
    });
    const body = new Response(content.pipeThrough(bounded), { headers: { "Content-Type": contentType } });
    return dryRun(caller, await readForm(body));
  },
);
