import { Package, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { CopyBlock } from "@/components/ui/copy-block";
import { Disclosure } from "@/components/ui/disclosure";
import type { TableSource } from "@/components/worker/open-files";
import { useAskedWork } from "@/components/worker/use-work";
import { WorkStatus } from "@/components/worker/work-status";
import type { Chosen } from "./chosen";
import { PredictedView } from "./predicted-view";
import { saveFile } from "./save-file";

interface Props extends Chosen {
  /** The rows to predict. A search by a spec file has none at first. */
  table: TableSource | undefined;
  /** The bundle's file name, without its ending. */
  name: string;
}

/** What can be done with some models as one: predict a table here, or take them away. */
export function BundleActions({ id, make, table, name }: Props): ReactNode {
  const predicted = useAskedWork(["predict", id, table], async (bench, onProgress) =>
    bench.predict(await make(bench, onProgress), table!, onProgress),
  );
  const packed = useAskedWork(["pack", id], async (bench, onProgress) => {
    const { zip, script } = await bench.pack(await make(bench, onProgress));
    saveFile(zip, `${name}.zip`);
    return script;
  });
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Button
          variant={predicted.value ? "secondary" : "primary"}
          disabled={!table}
          onClick={predicted.start}
        >
          <Play /> Predict my table
        </Button>
        <Button onClick={packed.start}>
          <Package /> Download as a bundle
        </Button>
      </div>
      <WorkStatus
        work={predicted}
        label="Predicting on your machine"
        failure="The table could not be predicted"
      />
      {predicted.value && <PredictedView predicted={predicted.value} tableName={table!.file.name} />}
      <WorkStatus work={packed} label="Packing the models" failure="The bundle could not be made" />
      {packed.value && (
        <>
          <p role="status" className="text-sm text-muted">
            {name}.zip holds the original model files, how they are combined, and a Python script that gives
            the same predictions.
          </p>
          <CopyBlock
            label="Command line"
            text={`dock predict ${name}.zip table.csv --output predicted.csv`}
          />
          <Disclosure summary="See the Python script">
            <CopyBlock label="predict.py" text={packed.value} />
          </Disclosure>
        </>
      )}
    </>
  );
}
