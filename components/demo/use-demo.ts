import { useQuery } from "@tanstack/react-query";
import { getDemoAction } from "@/app/actions/demo";
import { unwrap } from "@/components/ui/unwrap";
import type { DemoStatus } from "@/lib/server/demo/get-demo";

/** Follows the demo while it fills. */
export function useDemo(initialData?: DemoStatus): DemoStatus | undefined {
  return useQuery({
    queryKey: ["demo"],
    queryFn: () => unwrap(getDemoAction()),
    initialData,
    gcTime: 0,
    refetchInterval: ({ state }) => state.data?.state === "filling" && 1000,
  }).data;
}
