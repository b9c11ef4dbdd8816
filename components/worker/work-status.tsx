import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import type { Work } from "./use-work";

interface Props {
  work: Work<unknown>;
  /** What is being done. */
  label: string;
  /** Heads the message when it could not be done. */
  failure: string;
  /** Ways out of the problem. */
  children?: ReactNode;
}

/** Progress with a way to cancel, or what went wrong. Nothing once the work is done. */
export function WorkStatus({ work, label, failure, children }: Props): ReactNode {
  const { running, problem } = work;
  if (running) return <Progress label={label} share={work.share} onCancel={work.cancel} />;
  if (!problem) return null;
  if (problem.interrupted) {
    return (
      <Notice tone="neutral" title={problem.message}>
        <Button small onClick={work.retry}>
          Try again
        </Button>
      </Notice>
    );
  }
  return (
    <Notice tone="bad" title={failure}>
      <p className="whitespace-pre-line">
        {problem.message.split(/`(\w+)`/).map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}
      </p>
      {children}
    </Notice>
  );
}
