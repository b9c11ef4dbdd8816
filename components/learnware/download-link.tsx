import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";

export function DownloadLink({ id, primary }: { id: number; primary?: boolean }): ReactNode {
  return (
    <a
      href={`/api/learnwares/${id}/file`}
      download
      className={buttonClass({ variant: primary ? "primary" : "secondary" })}
    >
      <Download /> Download
    </a>
  );
}
