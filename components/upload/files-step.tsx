import type { ReactNode } from "react";
import { formatName } from "@/components/learnware/format-name";
import { describeSize } from "@/components/table/table-preview";
import { TABLE_FORMATS, TableStatus } from "@/components/table/table-status";
import { CopyBlock } from "@/components/ui/copy-block";
import { FileDrop } from "@/components/ui/file-drop";
import { Step } from "@/components/ui/step";
import { WorkStatus } from "@/components/worker/work-status";
import type { ModelSummary } from "@/components/worker/workbench";
import { counted } from "@/lib/dock/filter/wording";
import type { Batch } from "./use-batch";
import type { Files } from "./use-files";

function describeModel({ format, classCount, inputs }: ModelSummary): string {
  const job = classCount === null ? "regression" : `classification into ${classCount} classes`;
  return `${formatName(format)} ${job}, with ${counted(inputs.length, "input")}`;
}

interface Props {
  batch: Batch;
  files: Files;
  /** Other ways to get files. */
  children: ReactNode;
}

export function FilesStep({ batch, files, children }: Props): ReactNode {
  const { model, table } = files;
  return (
    <Step
      number={1}
      title="Drop your files"
      description="They are read here in your browser. To upload several models, drop them together, with tables of the same names."
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <FileDrop
          label="Model file"
          hint="LightGBM text, XGBoost JSON or UBJSON, CatBoost JSON, ONNX, or a zipped MLflow folder."
          file={files.modelSource?.file}
          found={model.value && describeModel(model.value)}
          onFiles={(dropped) => batch.drop("model", dropped)}
        />
        <FileDrop
          label="Training table"
          hint={TABLE_FORMATS}
          file={table.source?.file}
          found={table.summary && describeSize(table.summary)}
          onFiles={(dropped) => batch.drop("table", dropped)}
        />
      </div>
      {children}
      <WorkStatus work={model} label="Reading the model" failure="The dock cannot use this model file">
        {model.problem?.recipes?.map(({ library, code }) => (
          <CopyBlock key={library} label={library} text={code} />
        ))}
      </WorkStatus>
      {!table.summary && <TableStatus table={table} />}
    </Step>
  );
}
