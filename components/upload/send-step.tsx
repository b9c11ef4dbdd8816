import { Box, FileText, Gauge, type LucideIcon, ScatterChart } from "lucide-react";
import type { ReactNode } from "react";
import { RowsPromise, SendRows, SpecView } from "@/components/table/spec-view";
import { CopyBlock } from "@/components/ui/copy-block";
import { Disclosure } from "@/components/ui/disclosure";
import { formatBytes } from "@/components/ui/format";
import { Step } from "@/components/ui/step";
import { counted } from "@/lib/dock/filter/wording";
import { FileDisclosure } from "./file-disclosure";
import type { Upload } from "./use-upload";

interface Props {
  file: File;
  upload: Upload;
  children: ReactNode;
}

function Item({
  Icon,
  title,
  children,
}: {
  Icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li className="flex gap-3 p-4">
      <Icon className="size-5 shrink-0 text-accent max-sm:hidden" />
      <div className="min-w-0 flex-1 space-y-2">
        <h3 className="text-sm font-medium">{title}</h3>
        {children}
      </div>
    </li>
  );
}

export function SendStep({ file, upload, children }: Props): ReactNode {
  const { spec, details } = upload;
  const { work, confirmations } = upload.rehearsal;
  const { report } = upload.heldOut;
  return (
    <Step
      number={7}
      title="What leaves your machine"
      description={
        <>
          Only what is listed here, when you submit or try a dry run. <RowsPromise spec={spec} />
        </>
      }
    >
      <ul className="divide-y rounded-lg border">
        <Item Icon={Box} title="The model file">
          <p className="text-sm text-muted">
            {file.name} ({formatBytes(file.size)}), as it is. Everyone who can see the space can download it.
          </p>
          {work.value && (
            <FileDisclosure disclosure={work.value.disclosure} confirmation={confirmations.disclosure} />
          )}
        </Item>
        <Item Icon={ScatterChart} title="The spec">
          <SpecView spec={spec} />
          <SendRows spec={spec} />
        </Item>
        {report && (
          <Item Icon={Gauge} title="The trial">
            <p className="text-sm text-muted">
              The {counted(report.scores.length + 2, "score")} in step 5, and the rounded count of rows.
            </p>
          </Item>
        )}
        <Item Icon={FileText} title="The names">
          <p className="text-sm text-muted">
            Those of the space, the columns and the classes, and what you wrote above. A random number goes
            with them, so that trying again makes no second version.
          </p>
          {details && (
            <Disclosure summary="See exactly what is sent with the file">
              <CopyBlock label="Sent with the file" text={JSON.stringify(details, null, 1)} />
            </Disclosure>
          )}
        </Item>
      </ul>
      {children}
    </Step>
  );
}
