// What other programs import as "learnware-dock/node".
export { openFile } from "./file";
export { graphRunner } from "./graph-runner";
export { readModelFile } from "./model-file";
