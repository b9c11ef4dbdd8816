import { Fragment, type ReactNode } from "react";

/** Short facts with dots between. A line breaks between two of them rather than inside one. */
export function DetailsLine({ details }: { details: (string | null | undefined)[] }): ReactNode {
  return (
    <p className="min-w-0 text-muted">
      {details.filter(Boolean).map((detail, at, { length }) => (
        <Fragment key={at}>
          <span className="inline-block max-w-full">
            {detail}
            {at < length - 1 && " ·"}
          </span>{" "}
        </Fragment>
      ))}
    </p>
  );
}
