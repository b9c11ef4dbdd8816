import type { ReactNode } from "react";
import { Progress } from "@/components/ui/progress";

export default function Loading(): ReactNode {
  return <Progress label="Loading" />;
}
