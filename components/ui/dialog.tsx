"use client";

import * as Primitive from "@radix-ui/react-dialog";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";

interface Props {
  /** A button that opens it, and has the focus again when it closes. */
  trigger: ReactNode;
  title: ReactNode;
  description: ReactNode;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  children: ReactNode;
}

export function Dialog({ trigger, title, description, children, ...state }: Props): ReactNode {
  return (
    <Primitive.Root {...state}>
      <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-50 grid place-items-center overflow-y-auto bg-scrim p-4">
          <Primitive.Content className="relative w-full max-w-lg min-w-0 space-y-5 rounded-xl border bg-surface p-5 shadow-xl sm:p-6">
            <div className="space-y-1.5 pr-9">
              <Primitive.Title className="text-lg font-semibold tracking-tight">{title}</Primitive.Title>
              <Primitive.Description className="text-sm text-muted">{description}</Primitive.Description>
            </div>
            {children}
            <Primitive.Close asChild>
              <Button small variant="quiet" aria-label="Close" className="absolute top-4 right-3">
                <X />
              </Button>
            </Primitive.Close>
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
