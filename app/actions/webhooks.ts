"use server";

import { changeAction } from "@/lib/server/web/action";
import { createWebhook } from "@/lib/server/webhooks/create-webhook";
import { deleteWebhook } from "@/lib/server/webhooks/delete-webhook";
import { retryDeliveries } from "@/lib/server/webhooks/retry-deliveries";
import { testWebhook } from "@/lib/server/webhooks/test-webhook";

export const createWebhookAction = changeAction(createWebhook);
export const deleteWebhookAction = changeAction(deleteWebhook);
export const testWebhookAction = changeAction(testWebhook);
export const retryDeliveriesAction = changeAction(retryDeliveries);
