import type { ModelFormat } from "@/lib/dock/model/model";

const NAMES: Record<ModelFormat, string> = {
  lightgbm: "LightGBM",
  xgboost: "XGBoost",
  catboost: "CatBoost",
  onnx: "ONNX",
};

/** Null for a file that has not been read. */
export const formatName = (format: string | null): string | null => format && NAMES[format as ModelFormat];
