import { z } from "zod";
import { accessSchema } from "../../accounts/access";
import { changePassword } from "../../accounts/change-password";
import { changeUser } from "../../accounts/change-user";
import { createInvitation } from "../../accounts/create-invitation";
import { createToken } from "../../accounts/create-token";
import { getAccess } from "../../accounts/get-access";
import { getAccount } from "../../accounts/get-account";
import { getUser } from "../../accounts/get-user";
import { listInvitations } from "../../accounts/list-invitations";
import { listTokens } from "../../accounts/list-tokens";
import { listUsers } from "../../accounts/list-users";
import { resetPassword } from "../../accounts/reset-password";
import { revokeInvitation } from "../../accounts/revoke-invitation";
import { revokeToken } from "../../accounts/revoke-token";
import { setAccess } from "../../accounts/set-access";
import { roleSchema } from "../../accounts/user";
import { getQuotas } from "../../limits/get-quotas";
import { quotasSchema } from "../../limits/quota-schema";
import { setQuotas } from "../../limits/set-quotas";
import { accountAnswer, newTokenAnswer, tokenAnswer, userAnswer } from "../answers";
import { type Route, route } from "../route";

const invitation = z.looseObject({
  id: z.int(),
  role: roleSchema,
  note: z.string(),
  expiresAt: z.iso.datetime(),
});

// A token that could make another, or set a password, would outlive its own expiry.
const need = "session";

// prettier-ignore
export const ACCOUNT_ROUTES: Route[] = [
  route("GET /account", { getAccount }, "Who you are, with your quotas", { answer: accountAnswer }),
  route("PUT /account/password", { changePassword }, "Change your password, and end your sessions", { need }),
  route("GET /tokens", { listTokens }, "List your tokens", { need, answer: z.array(tokenAnswer) }),
  route("POST /tokens", { createToken }, "Make a token", { need, answer: newTokenAnswer }),
  route("DELETE /tokens/{id}", { revokeToken }, "Revoke a token", { need }),
];

// prettier-ignore
export const PEOPLE_ROUTES: Route[] = [
  route("GET /users", { listUsers }, "List accounts", { answer: userAnswer, cursor: "id" }),
  route("GET /users/{user}", { getUser }, "Get an account by id or email address", { answer: userAnswer }),
  route("PATCH /users/{user}", { changeUser }, "Change a role or quotas, or disable an account", { answer: userAnswer }),
  route("POST /users/{user}/password", { resetPassword }, "Give an account a random password", { need, answer: z.looseObject({ password: z.string() }) }),
  route("GET /invitations", { listInvitations }, "List open invitations", { answer: z.array(invitation) }),
  route("POST /invitations", { createInvitation }, "Make a one-time link", { answer: invitation.extend({ path: z.string() }) }),
  route("DELETE /invitations/{id}", { revokeInvitation }, "Revoke an invitation"),
  route("GET /access", { getAccess }, "See whether registration and reading are open", { answer: accessSchema }),
  route("PUT /access", { setAccess }, "Open or close registration and reading"),
  route("GET /quotas", { getQuotas }, "See everyone's quotas", { answer: quotasSchema }),
  route("PUT /quotas", { setQuotas }, "Set everyone's quotas"),
];
