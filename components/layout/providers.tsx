"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";

// A dock on the same machine, and the work in the browser's own worker, both go on without a network.
const always = { networkMode: "always" } as const;

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(
    () =>
      new QueryClient({
        defaultOptions: {
          queries: { ...always, retry: false, refetchOnWindowFocus: false },
          mutations: always,
        },
      }),
  );
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
