// What the demo's thread can be asked to do: see runner.ts.
export { searchSample, uploadSample } from "./samples";
export { build, tryOut } from "./workshop";
