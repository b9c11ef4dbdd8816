import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { retryDeliveriesAction, testWebhookAction } from "@/app/actions/webhooks";
import { ActionButton } from "@/components/account/action-button";
import { pageParam, type PageProps } from "@/components/layout/page-props";
import { LiveRefresh } from "@/components/space/live-refresh";
import { Badge } from "@/components/ui/badge";
import { DataTable } from "@/components/ui/data-table";
import { Empty } from "@/components/ui/empty";
import { formatMoment } from "@/components/ui/format";
import { Pagination } from "@/components/ui/pagination";
import { Panel } from "@/components/ui/panel";
import { requireCaller } from "@/lib/server/web/page";
import { listDeliveries } from "@/lib/server/webhooks/list-deliveries";
import { listWebhooks } from "@/lib/server/webhooks/list-webhooks";

export const metadata = { title: "Deliveries" };

export default async function DeliveriesPage({ params, searchParams }: PageProps<"id">): Promise<ReactNode> {
  const caller = await requireCaller("admin");
  const id = Number((await params).id);
  const { url, missed } = (await listWebhooks(caller, {})).find((webhook) => webhook.id === id) ?? notFound();
  const deliveries = await listDeliveries(caller, { id, page: pageParam.parse((await searchParams).page) });
  return (
    <Panel
      title="Deliveries"
      description={<span className="break-all">{url}</span>}
      action={
        <div className="flex flex-wrap gap-2">
          {missed > 0 && (
            <ActionButton label="Send the missed ones now" action={retryDeliveriesAction} input={{ id }} />
          )}
          <ActionButton label="Send a test" action={testWebhookAction} input={{ id }} />
        </div>
      }
    >
      {deliveries.items.some(({ attempts }) => attempts === 0) && <LiveRefresh />}
      {deliveries.total === 0 ? (
        <Empty title="Nothing has been sent yet">The next decision will be, or you can send a test.</Empty>
      ) : (
        <DataTable label="Messages" head={["Made", "About", "State", "Tries", "Last result"]}>
          {deliveries.items.map(({ id, createdAt, decisionId, state, dueAt, attempts, result }) => (
            <tr key={id}>
              <td className="whitespace-nowrap">{formatMoment(createdAt)}</td>
              <td className="whitespace-nowrap">
                {decisionId === null ? "A test" : `Decision ${decisionId}`}
              </td>
              <td>
                {state === "delivered" && <Badge tone="good">Delivered</Badge>}
                {state === "failed" && <Badge tone="bad">Given up</Badge>}
                {state === "waiting" && (
                  <Badge tone="warn">{attempts === 0 ? "Waiting" : `Again at ${formatMoment(dueAt)}`}</Badge>
                )}
              </td>
              <td>{attempts}</td>
              <td>{result}</td>
            </tr>
          ))}
        </DataTable>
      )}
      <Pagination of={deliveries} />
    </Panel>
  );
}
