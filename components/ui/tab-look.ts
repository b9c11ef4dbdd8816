export const TAB_ROW = "flex flex-wrap gap-x-4 text-[13px] font-medium sm:gap-x-6 sm:text-sm";

export const TAB =
  "flex min-h-11 shrink-0 items-center gap-1.5 border-b-2 border-transparent pt-0.5 text-muted -outline-offset-2 hover:text-ink aria-selected:border-accent aria-selected:text-ink aria-[current]:border-accent aria-[current]:text-ink";
