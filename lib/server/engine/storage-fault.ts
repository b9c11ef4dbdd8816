// Only an error's message and cause cross from one thread to another, so the message marks these.
const STORAGE_FAULT = "The dock's storage failed";

/** Marks what `access` throws as no fault of the event in hand, which must wait and not fail. */
export async function fromStorage<Value>(access: () => Promise<Value>): Promise<Value> {
  try {
    return await access();
  } catch (cause) {
    throw new Error(STORAGE_FAULT, { cause });
  }
}

export function isStorageFault(error: unknown): boolean {
  return (error as Error | undefined)?.message === STORAGE_FAULT;
}
