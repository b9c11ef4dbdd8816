// What other programs import as "learnware-dock". docs/library.md shows it in use.
export { Refusal } from "./refusal";

export { type FileTable, readTable } from "./table/read";
export type { ReadOptions } from "./table/options";
export type { Column, ColumnType, Table } from "./table/table";

export { bindModel } from "./model/bind";
export type { GraphRunner } from "./model/graph/runner";
export type { Model, ModelFormat } from "./model/model";
export { type Predictor, type Signature, signatureSchema } from "./model/predictor";
export { type ModelOptions, readModel } from "./model/read";
export { type TrainedModel, trainModel, type TrainOptions } from "./train/train";

export { buildSpec, type SpecOptions } from "./spec/build";
export { readSpecFile } from "./spec/file";
export { alignSpec } from "./spec/points";
export { type Spec, specSchema } from "./spec/spec";

export type { Decision } from "./filter/decision";
export type { Policy } from "./filter/policy";
export { sentence } from "./filter/sentence";
export type { Change, LoadModel, Outcome, SpaceEvent, Upload } from "./space/change";
export { decide, dueEvent } from "./space/decide";
export { type Layout, layoutSchema, type SpaceColumn, type TaskKind } from "./space/layout";
export { type Settings, settingsSchema } from "./space/settings";
export { Space } from "./space/space";

export { choosePanel } from "./trial/panel";
export type { TrialReport } from "./trial/report";
export { holdoutOf, runTrial } from "./trial/run";

export { type Match, search, type SearchOptions, type SearchResult } from "./search/search";
export { blendPredictors } from "./reuse/blend";
export { type Bundle, openBundle } from "./reuse/bundle";
export { readBundle, writeBundle } from "./reuse/bundle-zip";
