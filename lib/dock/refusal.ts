/** Bad input, with a message that names the cause and is fit to show to the person who sent it. */
export class Refusal extends Error {
  override readonly name: string = "Refusal";
}
