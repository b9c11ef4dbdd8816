import type { ReactNode } from "react";

interface Props {
  /** The paper's symbol. What follows an underscore is a subscript. */
  symbol: string;
  /** The plain word. */
  children?: ReactNode;
}

/** A plain word with the paper's symbol beside it. */
export function Term({ symbol, children }: Props): ReactNode {
  const [letter, subscript] = symbol.split("_");
  return (
    <>
      {children}{" "}
      <span className="font-serif font-normal whitespace-nowrap text-muted italic">
        {letter}
        {subscript && <sub>{subscript}</sub>}
      </span>
    </>
  );
}
