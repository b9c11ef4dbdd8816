import type { SpaceOption } from "@/components/space/space-option";
import type { Mapping } from "@/lib/dock/match/mapped";
import type { Spec } from "@/lib/dock/spec/spec";
import type { SpaceSearch } from "@/lib/server/search/search-space";

/** A search's answer with its question. */
export interface Found extends SpaceSearch {
  space: SpaceOption;
  /** The user's, in the space's columns, or with a mapping in those that it links. */
  spec: Spec;
  mapping?: Mapping;
}
