import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => {};

/** False until the page's script runs. Controls that need it stay disabled, so that no early click is lost. */
export const useHydrated = (): boolean =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
