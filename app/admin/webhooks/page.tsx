import Link from "next/link";
import type { ReactNode } from "react";
import { deleteWebhookAction } from "@/app/actions/webhooks";
import { ActionButton } from "@/components/account/action-button";
import { WebhookForm } from "@/components/account/webhook-form";
import { Badge } from "@/components/ui/badge";
import { DataTable } from "@/components/ui/data-table";
import { Panel } from "@/components/ui/panel";
import { requireCaller } from "@/lib/server/web/page";
import { listWebhooks } from "@/lib/server/webhooks/list-webhooks";

export const metadata = { title: "Webhooks" };

const CONFIRM = {
  title: "Delete this webhook?",
  description: "Messages that it has not had yet are dropped.",
};

export default async function WebhooksPage(): Promise<ReactNode> {
  const webhooks = await listWebhooks(await requireCaller("admin"), {});
  return (
    <Panel
      title="Webhooks"
      description="The dock posts a signed message for each decision, and tries again for a day and a half if it does not arrive."
    >
      <WebhookForm />
      {webhooks.length > 0 && (
        <DataTable label="Webhook addresses" head={["Address", "Hears of", "Deliveries", "Action"]}>
          {webhooks.map(({ id, url, space, missed }) => (
            <tr key={id}>
              <td className="min-w-48 break-all">{url}</td>
              <td>{space ?? "Every public space"}</td>
              <td className="space-x-2 whitespace-nowrap">
                <Link href={`/admin/webhooks/${id}`} prefetch={false} className="link">
                  See and test
                </Link>
                {missed > 0 && <Badge tone="warn">{missed} missed</Badge>}
              </td>
              <td>
                <ActionButton label="Delete" action={deleteWebhookAction} input={{ id }} confirm={CONFIRM} />
              </td>
            </tr>
          ))}
        </DataTable>
      )}
    </Panel>
  );
}
