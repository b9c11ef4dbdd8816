import type { ReactNode } from "react";
import Markdown from "react-markdown";
import remarkGfm from "remark-gfm";

/**
 * A card's Markdown. react-markdown shows HTML as text and drops unsafe addresses. An image becomes
 * its description, since loading it would tell a stranger who read the card.
 */
export function CardText({ text }: { text: string }): ReactNode {
  return (
    <div className="markdown">
      <Markdown
        remarkPlugins={[remarkGfm]}
        components={{
          h1: "h3",
          h2: "h3",
          img: ({ alt }) => alt,
          a: ({ href, children }) => (
            <a href={href || undefined} rel="nofollow noreferrer ugc">
              {children}
            </a>
          ),
        }}
      >
        {text}
      </Markdown>
    </div>
  );
}
