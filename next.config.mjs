/** @type {import("next").NextConfig} */
export default {
  // Lets several portals run from one checkout.
  distDir: process.env.DOCK_NEXT_DIR ?? ".next",
  poweredByHeader: false,
  allowedDevOrigins: ["127.0.0.1"],
  // `npm run typecheck` checks types; doing it again would double the time to a first start.
  // Next rewrites a tsconfig for each distDir, unless it extends another.
  typescript: { ignoreBuildErrors: true, tsconfigPath: "tsconfig.next.json" },
  experimental: {
    // A little above MAX_SENT_TABLE_BYTES, so that the action itself names the limit.
    serverActions: { bodySizeLimit: "34mb" },
    // Loading every page at once would hold up the first request after a restart.
    preloadEntriesOnStart: false,
  },
};
