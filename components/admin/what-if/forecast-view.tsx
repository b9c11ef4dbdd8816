import Link from "next/link";
import type { ReactNode } from "react";
import { applyWhatIfAction, undoWhatIfAction } from "@/app/actions/spaces";
import { ActionButton } from "@/components/account/action-button";
import { ReasonDialog } from "@/components/admin/reason-dialog";
import { fullName } from "@/components/learnware/naming";
import { Badge } from "@/components/ui/badge";
import { Chips } from "@/components/ui/chips";
import { DataTable } from "@/components/ui/data-table";
import { Stats } from "@/components/ui/facts";
import { formatBytes, formatMoment, formatShare } from "@/components/ui/format";
import { Notice } from "@/components/ui/notice";
import { Pagination } from "@/components/ui/pagination";
import { Panel } from "@/components/ui/panel";
import { counted, formatCount, formatLoss } from "@/lib/dock/filter/wording";
import type { NamedForecast } from "@/lib/server/spaces/get-forecast";
import { describeProposal, WHAT_IF_STATES } from "./wording";

function Changes({ forecast: { items, whatIf } }: { forecast: NamedForecast }): ReactNode {
  return [true, false].map((admitted) => {
    const those = items.filter((item) => item.admitted === admitted);
    const title = admitted
      ? `Brought in: ${formatCount(whatIf.admit.length)}`
      : `Retired: ${formatCount(whatIf.retire.length)}`;
    return (
      those.length > 0 && (
        <div key={title} role="group" aria-label={title} className="space-y-2">
          <h3 className="text-sm font-medium">{title}</h3>
          <Chips
            limit={those.length}
            items={those.map((item) => (
              <Link key={item.id} href={`/learnwares/${item.id}`} prefetch={false} className="link">
                {fullName(item)}
              </Link>
            ))}
          />
        </div>
      )
    );
  });
}

/** `number` is the space's last event. */
export function ForecastView({ forecast, number }: { forecast: NamedForecast; number: number }): ReactNode {
  const { whatIf } = forecast;
  const { id, state, kept, bytesSaved, meanLoss, covered, trialCost, loss, threshold } = whatIf;
  const rows: [string, typeof kept, (value: number) => string][] = [
    [
      "Mean loss of the best kept model on a task, against the task's own",
      meanLoss,
      (value) => formatLoss(value, loss),
    ],
    [`Tasks with a model within ${formatLoss(threshold, loss)}`, covered, formatShare],
  ];
  return (
    <Panel
      title={`Policy ${describeProposal(whatIf)}`}
      description={`Worked out on ${formatMoment(whatIf.createdAt)}.`}
      action={
        <div className="flex items-center gap-3">
          <Badge tone={WHAT_IF_STATES[state].tone}>{WHAT_IF_STATES[state].label}</Badge>
          {state === "applied" && (
            <ActionButton
              label="Undo"
              action={undoWhatIfAction}
              input={{ id }}
              confirm={{
                title: "Undo this what-if?",
                description:
                  "The settings from before it come back, with the models that it retired, unless their files were purged. The models that it brought in are retired again.",
              }}
            />
          )}
          {state === "proposed" && (
            <ReasonDialog
              label="Apply"
              variant="primary"
              title="Apply these rules?"
              description={`It retires ${counted(whatIf.retire.length, "model")} and brings in ${formatCount(whatIf.admit.length)}, and the limit and the policy hold for later uploads. You can undo it while the files are kept.`}
              action={applyWhatIfAction}
              input={{ id }}
            />
          )}
        </div>
      }
    >
      {state === "proposed" && number > whatIf.number && (
        <Notice tone="warn">
          The space has had {counted(number - whatIf.number, "event")} since. Work it out again to take them
          into account.
        </Notice>
      )}
      <Stats
        facts={[
          ["Models kept", formatCount(kept.after), `from ${formatCount(kept.before)}`],
          [
            bytesSaved < 0 ? "Bytes added" : "Bytes saved",
            formatBytes(Math.abs(bytesSaved)),
            "of active models",
          ],
          [
            "Cost in loss",
            trialCost ? `${trialCost.mean > 0 ? "+" : ""}${formatShare(trialCost.mean)}` : "Unknown",
            trialCost
              ? `on held-out rows, by ${counted(trialCost.trials, "trial")}`
              : "without trials; see the estimate below",
          ],
        ]}
      />
      <DataTable label="Estimated cost" head={["Measure", "Before", "After"]}>
        {rows.map(([label, { before, after }, format]) => (
          <tr key={label}>
            <th scope="row" className="font-normal">
              {label}
            </th>
            <td>{format(before)}</td>
            <td className="font-medium">{format(after)}</td>
          </tr>
        ))}
      </DataTable>
      {forecast.total === 0 && <p className="text-sm text-muted">The same models stay active.</p>}
      <Changes forecast={forecast} />
      <Pagination of={forecast} query={{ id }} label="Pages of changes" />
    </Panel>
  );
}
