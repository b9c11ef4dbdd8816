import type { PolicyName } from "../space/settings";
import { bruteForce } from "./policies/brute-force";
import { coverage } from "./policies/coverage";
import { measured } from "./policies/measured";
import { none } from "./policies/none";
import { similarSpec } from "./policies/similar-spec";
import type { Policy } from "./policy";

export const POLICIES: Record<PolicyName, Policy> = {
  none,
  "similar-spec": similarSpec,
  "brute-force": bruteForce,
  coverage,
  measured,
};
