import type { ReactNode } from "react";
import { LiveRefresh } from "@/components/space/live-refresh";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Progress } from "@/components/ui/progress";
import { hasRole } from "@/lib/server/accounts/user";
import { DIAMONDS } from "@/lib/server/demo/diamonds";
import { getDemo } from "@/lib/server/demo/get-demo";
import type { Caller } from "@/lib/server/operation";
import { RemoveDemo, StartDemo } from "./demo-buttons";

/** Offers the demo on an `empty` dock, shows it filling, and then says what to try. */
export async function DemoPanel({ caller, empty }: { caller: Caller; empty: boolean }): Promise<ReactNode> {
  const { state, decided, planned, failure } = await getDemo(caller, {});
  const isAdmin = hasRole(caller.user, "admin");
  if (state === "absent") {
    if (!empty || !isAdmin) return null;
    return (
      <Panel
        title="See it at work first"
        description={`The dock can train ${planned} small models on two public tables, diamond prices and wet days, and upload them to itself. That takes under a minute, and you can remove it all again.`}
      >
        <StartDemo label="Fill the dock with a demo" />
      </Panel>
    );
  }
  return (
    <Panel
      title="The demo"
      description="Six teams upload models of diamond prices and of wet days. Each model knows a part of a public table, and the dock keeps those that add something."
    >
      {state === "filling" && (
        <>
          <Progress
            label={`Training and uploading: ${decided} of ${planned} models decided`}
            share={decided / planned}
          />
          <LiveRefresh />
        </>
      )}
      {state === "stopped" && (
        <Notice tone="warn" title={`It stopped after ${decided} of ${planned} models`}>
          {failure && <p>{failure}</p>}
          {isAdmin && <StartDemo label="Go on" />}
        </Notice>
      )}
      <div className="flex flex-wrap gap-3 empty:hidden">
        {state === "ready" && (
          <>
            {hasRole(caller.user, "developer") && (
              <ButtonLink href="/upload">Upload a sample model</ButtonLink>
            )}
            <ButtonLink href="/find">Search with a sample table</ButtonLink>
            <ButtonLink href={`/spaces/${DIAMONDS.name}?state=active`}>See what was kept</ButtonLink>
          </>
        )}
        {isAdmin && (
          <div className="flex items-center sm:ml-auto">
            <RemoveDemo />
          </div>
        )}
      </div>
    </Panel>
  );
}
