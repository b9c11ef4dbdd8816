import { hostname } from "node:os";
import { text } from "node:stream/consumers";
import prompt from "@inquirer/password";
import { Refusal } from "../../dock/refusal";
import { accountAnswer, newTokenAnswer } from "../../server/api/answers";
import { Client } from "./client";
import { forgetLogin, parseLogin, saveLogin } from "./config";
import { note, show } from "./show";

/** Never an argument, which the shell's history and the process list would show. */
async function askSecret(message: string): Promise<string> {
  if (!process.stdin.isTTY) return (await text(process.stdin)).replace(/\r?\n$/, "");
  return prompt({ message, mask: true }, { output: process.stderr }).catch(() => {
    throw new Refusal("Cancelled.");
  });
}

async function tokenByPassword(url: string, email: string): Promise<string> {
  const client = new Client({ url });
  const json = { email, password: await askSecret("Password") };
  const cookies = (await client.send("POST /session", { json })).headers.getSetCookie();
  const headers = { Cookie: cookies.map((line) => line.split(";")[0]).join("; ") };
  try {
    const token = { name: `dock login on ${hostname()}`.slice(0, 100), scope: "write" };
    return (await client.call("POST /tokens", newTokenAnswer, { json: token, headers, once: true })).secret;
  } finally {
    await client.send("DELETE /session", { headers });
  }
}

export async function login(address: string, options: { email?: string; json?: boolean }): Promise<void> {
  const { url } = parseLogin({ url: address });
  if (!/^https:|^http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(url))
    note(`${url} is not HTTPS, so others on the network can read what you send, the token too.`);
  const token = await (options.email
    ? tokenByPassword(url, options.email)
    : askSecret(`Token (make one at ${url}/account)`));
  const client = new Client(parseLogin({ url, token }));
  const { name, email, role, scope } = await client.call("GET /account", accountAnswer);
  await saveLogin(client.login);
  show(options, { url, name, email, role, scope }, () => [
    `Logged in to ${url} as ${name} (${role}), with the ${scope} scope.`,
  ]);
}

export async function logout(): Promise<void> {
  await forgetLogin();
  note("Logged out. The token works until it expires or you revoke it on your account page.");
}
