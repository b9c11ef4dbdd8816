"use client";

import clsx from "clsx";
import { FileCheck2, FileUp } from "lucide-react";
import type { ReactNode } from "react";
import { useDropzone } from "react-dropzone";
import { formatBytes } from "./format";
import { useHydrated } from "./use-hydrated";

interface Props {
  label: string;
  /** The formats that it takes. */
  hint: string;
  file: File | undefined;
  /** What was found in the file. */
  found?: string;
  onFile?: (file: File) => void;
  /** In place of `onFile`, to take several at once. */
  onFiles?: (files: File[]) => void;
}

export function FileDrop({ label, hint, file, found, onFile, onFiles }: Props): ReactNode {
  const disabled = !useHydrated();
  const { getRootProps, getInputProps, isDragActive, fileRejections } = useDropzone({
    multiple: onFiles !== undefined,
    disabled,
    onDropAccepted: (files) => (onFiles ? onFiles(files) : onFile?.(files[0])),
  });
  const Icon = found ? FileCheck2 : FileUp;
  return (
    <div className="min-w-0">
      <input {...getInputProps({ "aria-label": label, hidden: true, disabled })} />
      <div
        {...getRootProps({ role: "button" })}
        className={clsx(
          "flex h-full min-h-28 cursor-pointer items-center gap-4 rounded-xl border p-4 transition hover:border-accent",
          !file && "border-dashed border-edge",
          isDragActive ? "border-accent bg-accent-soft" : "bg-canvas",
        )}
      >
        <span className="rounded-lg bg-accent-soft p-2.5 text-accent">
          <Icon className="size-5" />
        </span>
        <span className="min-w-0 text-sm">
          <span className="block truncate font-medium">{file?.name ?? label}</span>
          {found && <span className="mt-0.5 block">{found}</span>}
          <span className="mt-0.5 block text-muted">
            {file
              ? `${formatBytes(file.size)}. Drop or choose another.`
              : `Drop it here, or choose it. ${hint}`}
          </span>
          {fileRejections.length > 0 && (
            <span role="alert" className="mt-1 block text-bad">
              Drop one file at a time here.
            </span>
          )}
        </span>
      </div>
    </div>
  );
}
