/** Bad input, with a message that names the cause and is fit to show to the person who sent it. */
export class Refusal extends Error {
  override readonly name: string = "Refusal";
}

/** The result of `work`, or null if it is refused. */
export async function unlessRefused<T>(work: () => Promise<T>): Promise<T | null> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
