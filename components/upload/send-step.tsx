import { Box, FileText, type LucideIcon, ScatterChart } from "lucide-react";
import type { ReactNode } from "react";
import { RowsPromise, SendRows, SpecView } from "@/components/table/spec-view";
import type { SpecState } from "@/components/table/use-spec";
import { CopyBlock } from "@/components/ui/copy-block";
import { Disclosure } from "@/components/ui/disclosure";
import { formatBytes } from "@/components/ui/format";
import { Step } from "@/components/ui/step";
import { FileDisclosure } from "./file-disclosure";
import type { UploadDetails } from "./send-upload";
import { Submit } from "./submit";
import type { RehearsalState } from "./use-rehearsal";

interface Props {
  file: File;
  rehearsal: RehearsalState;
  spec: SpecState;
  details: UploadDetails | undefined;
  remaining: string[];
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

export function SendStep({
  file,
  rehearsal: { work, confirmations },
  spec,
  details,
  remaining,
}: Props): ReactNode {
  return (
    <Step
      number={6}
      title="What leaves your machine"
      description={
        <>
          These three things, when you submit. <RowsPromise spec={spec} />
        </>
      }
    >
      <ul className="divide-y rounded-lg border">
        <Item Icon={Box} title="The model file">
          <p className="text-sm text-muted">
            {file.name} ({formatBytes(file.size)}), as it is. Everyone with an account here can download it.
          </p>
          {work.value && (
            <FileDisclosure disclosure={work.value.disclosure} confirmation={confirmations.disclosure} />
          )}
        </Item>
        <Item Icon={ScatterChart} title="The spec">
          <SpecView spec={spec} />
          <SendRows spec={spec} />
        </Item>
        <Item Icon={FileText} title="The names">
          <p className="text-sm text-muted">
            Those of the space, the columns and the classes, and what you wrote above.
          </p>
          {details && (
            <Disclosure summary="See exactly what is sent with the file">
              <CopyBlock label="Sent with the file" text={JSON.stringify(details, null, 1)} />
            </Disclosure>
          )}
        </Item>
      </ul>
      <Submit file={file} details={details} remaining={remaining} />
    </Step>
  );
}
