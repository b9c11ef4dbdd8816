import "@fontsource-variable/inter";
import "./globals.css";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Providers } from "@/components/layout/providers";
import { SiteHeader } from "@/components/layout/site-header";
import { findCaller } from "@/lib/server/web/page";

export const metadata: Metadata = {
  title: { default: "Learnware Dock", template: "%s · Learnware Dock" },
  description:
    "Keeps only the tabular models that add something, and finds the best one for your data without seeing a row.",
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const caller = await findCaller();
  return (
    <html lang="en">
      <body>
        <a
          href="#main"
          className="sr-only rounded-lg bg-surface focus:not-sr-only focus:absolute focus:z-10 focus:m-2 focus:p-2"
        >
          Skip to the content
        </a>
        <SiteHeader user={caller?.user} />
        <main id="main" tabIndex={-1} className="mx-auto max-w-6xl space-y-6 px-4 pt-8 pb-20 sm:px-6">
          <Providers>{children}</Providers>
        </main>
      </body>
    </html>
  );
}
