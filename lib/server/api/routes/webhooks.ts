import { z } from "zod";
import { createWebhook } from "../../webhooks/create-webhook";
import { deleteWebhook } from "../../webhooks/delete-webhook";
import { listDeliveries } from "../../webhooks/list-deliveries";
import { listWebhooks } from "../../webhooks/list-webhooks";
import { retryDeliveries } from "../../webhooks/retry-deliveries";
import { testWebhook } from "../../webhooks/test-webhook";
import { type Route, route } from "../route";

const webhook = z.looseObject({
  id: z.int(),
  url: z.string(),
  space: z.string().nullable(),
  missed: z.int(),
});
const made = z.looseObject({ id: z.int(), secret: z.string().describe("Given only this once") });
const delivery = z.looseObject({
  id: z.int(),
  decisionId: z.int().nullable(),
  state: z.enum(["waiting", "delivered", "failed"]),
  attempts: z.int(),
  result: z.string(),
});

// prettier-ignore
export const WEBHOOK_ROUTES: Route[] = [
  route("GET /webhooks", { listWebhooks }, "List webhooks", { answer: z.array(webhook) }),
  route("POST /webhooks", { createWebhook }, "Add a webhook", { answer: made }),
  route("DELETE /webhooks/{id}", { deleteWebhook }, "Delete a webhook"),
  route("POST /webhooks/{id}/test", { testWebhook }, "Send a test message"),
  route("GET /webhooks/{id}/deliveries", { listDeliveries }, "List deliveries", { answer: delivery, cursor: "id" }),
  route("POST /webhooks/{id}/retry", { retryDeliveries }, "Send again all that has not arrived"),
];
