"use client";

import type { ReactNode } from "react";
import { NarrowPage } from "@/components/layout/narrow-page";
import { Button } from "@/components/ui/button";

export default function ErrorPage({ error }: { error: Error & { digest?: string } }): ReactNode {
  const clue = error.digest ? `to look for ${error.digest} in the dock's log` : `this: ${error.message}`;
  return (
    <NarrowPage
      title="This page could not be shown"
      description={`Try again. If it keeps failing, tell an admin ${clue}`}
    >
      <Button onClick={() => location.reload()}>Try again</Button>
    </NarrowPage>
  );
}
