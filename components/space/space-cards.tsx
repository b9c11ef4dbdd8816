import clsx from "clsx";
import { sum } from "d3-array";
import Link from "next/link";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { SURFACE } from "@/components/ui/panel";
import { counted, formatCount } from "@/lib/dock/filter/wording";
import type { SpaceSummary } from "@/lib/server/spaces/summary";
import { describeJob } from "./job";
import { SpaceBadges } from "./space-badges";

export function SpaceCards({ spaces, canUpload }: { spaces: SpaceSummary[]; canUpload: boolean }): ReactNode {
  if (spaces.length === 0) {
    return (
      <Empty
        title="No spaces here yet"
        action={
          canUpload && (
            <ButtonLink variant="primary" href="/upload">
              Upload a model
            </ButtonLink>
          )
        }
      >
        A space begins with its first model.{" "}
        {canUpload
          ? "All you need is the model's file and its training table."
          : "Ask a developer to upload one."}
      </Empty>
    );
  }
  return (
    <ul aria-label="Spaces" className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
      {spaces.map((space) => {
        const { name, description, layout, counts } = space;
        const uploads = sum(Object.values(counts));
        return (
          <li
            key={name}
            className={clsx(
              SURFACE,
              "relative flex flex-col gap-1.5 p-5 text-sm transition hover:border-accent",
            )}
          >
            <p>
              <Link
                href={`/spaces/${name}`}
                prefetch={false}
                className="text-base font-semibold after:absolute after:inset-0"
              >
                {name}
              </Link>{" "}
              <SpaceBadges space={space} />
            </p>
            <p className="line-clamp-3 text-muted">{description || `${describeJob(layout)}.`}</p>
            <div className="mt-auto space-y-2 pt-4">
              <div className="h-1.5 overflow-hidden rounded-full bg-line">
                <div className="h-full bg-own" style={{ width: `${(100 * counts.active) / uploads}%` }} />
              </div>
              <p className="flex flex-wrap justify-between gap-x-3 text-muted">
                <span>
                  <span className="font-medium text-ink">{formatCount(counts.active)} active</span> of{" "}
                  {counted(uploads, "upload")}
                </span>{" "}
                <span className="capitalize">{layout.task}</span>
              </p>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
