import { DockError, type Result } from "../errors";
import { log } from "../log";

/** Runs a job that is no event on a thread, under a deadline. `tooMuch` is the refusal if the thread has to be killed. */
export async function callAside<Value>(
  job: (signal: AbortSignal) => Promise<Result<Value>>,
  tooMuch: string,
  deadlineMs = 60_000,
): Promise<Value> {
  const result = await job(AbortSignal.timeout(deadlineMs)).catch((err) => {
    log.warn({ err }, "A job was cut short");
    throw new DockError("too-large", tooMuch);
  });
  if (!result.ok) throw new DockError(result.error.code, result.error.message);
  return result.value;
}
