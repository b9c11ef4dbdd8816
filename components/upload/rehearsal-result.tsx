import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { DataTable } from "@/components/ui/data-table";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import type { Rehearsal } from "@/components/worker/workbench";
import { counted, formatLoss } from "@/lib/dock/filter/wording";
import type { Signature } from "@/lib/dock/model/predictor";
import { Confirm } from "./confirm";
import type { Confirmation } from "./use-rehearsal";

interface Props {
  result: Rehearsal;
  classes: string[] | undefined;
  confirmation: Confirmation;
  onRepair: (signature: Signature) => void;
}

const METRICS = { rmse: "typical error (RMSE)", brier: "error in probabilities (Brier score)" };
/** As many as a 32-bit number holds. */
const DIGITS = 7;

function Verdict({ result: { check }, confirmation, onRepair }: Props): ReactNode {
  if (!check) {
    return (
      <Notice tone="neutral" title="It runs, but its answers were not checked">
        <p>
          The table has no labels. Give a column the role of target, and the dock can tell whether it reads
          the model rightly.
        </p>
      </Notice>
    );
  }
  const { metric, loss, constantLoss, rows, cause } = check;
  const figures = `On ${counted(rows, "row")} its ${METRICS[metric]} is ${formatLoss(loss)}. Always giving the same answer has ${formatLoss(constantLoss)}.`;
  if (!cause) {
    return (
      <Notice tone="good" title="It works on your rows">
        <p>{figures}</p>
      </Notice>
    );
  }
  const repair = cause.signature;
  return (
    <Notice tone="warn" title="It does no better than a constant">
      <p>{figures}</p>
      <p>{cause.message}</p>
      {repair && (
        <Button small onClick={() => onRepair(repair)}>
          Make this correction
        </Button>
      )}
      <Confirm what={confirmation} label="The model is right as it is, and I want to upload it" />
    </Notice>
  );
}

export function RehearsalResult(props: Props): ReactNode {
  const { result, classes } = props;
  return (
    <>
      <Verdict {...props} />
      <Disclosure summary="See its answers, to compare with your own library's">
        <DataTable
          bounded
          label="The model's answers"
          head={["Row", ...(classes?.map((label) => `Chance of ${label}`) ?? ["Prediction"])]}
        >
          {result.answers.map((outputs, row) => (
            <tr key={row}>
              <th scope="row" className="font-normal text-muted">
                {row + 1}
              </th>
              {outputs.map((output, at) => (
                <td key={at}>{Number(output.toPrecision(DIGITS))}</td>
              ))}
            </tr>
          ))}
        </DataTable>
      </Disclosure>
    </>
  );
}
