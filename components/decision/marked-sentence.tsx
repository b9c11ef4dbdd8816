import type { ReactNode } from "react";
import { sentence } from "@/lib/dock/filter/sentence";
import type { Explained } from "./context";

/** Set around each learnware's number, to find it again in the finished sentence. */
const MARK = "\0";

/** A decision's sentence with its learnwares in bold, since names such as "all-year v1" read like words. */
export function MarkedSentence({ decision, nameOf }: Explained): ReactNode {
  return sentence(decision, (id) => `${MARK}${id}${MARK}`)
    .split(new RegExp(`${MARK}(\\d+)${MARK}`))
    .map((part, at) =>
      at % 2 === 0 ? (
        part
      ) : (
        <strong key={at} className="font-semibold lg:whitespace-nowrap">
          {nameOf(Number(part))}
        </strong>
      ),
    );
}
