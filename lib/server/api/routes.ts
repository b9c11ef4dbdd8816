import type { Route } from "./route";
import { ACCOUNT_ROUTES, PEOPLE_ROUTES } from "./routes/accounts";
import { DEMO_ROUTES } from "./routes/demo";
import { LEARNWARE_ROUTES, UPLOAD_ROUTES } from "./routes/learnwares";
import { INSIGHT_ROUTES, REVIEW_ROUTES } from "./routes/review";
import { SEARCH_ROUTES } from "./routes/search";
import { SPACE_ADMIN_ROUTES, SPACE_ROUTES } from "./routes/spaces";
import { WEBHOOK_ROUTES } from "./routes/webhooks";

/** Every operation has a route here, or permissions.test.ts fails. */
export const ROUTE_GROUPS: Record<string, Route[]> = {
  Uploading: UPLOAD_ROUTES,
  Learnwares: LEARNWARE_ROUTES,
  Finding: SEARCH_ROUTES,
  Spaces: SPACE_ROUTES,
  "Managing a space": SPACE_ADMIN_ROUTES,
  "Watching a space": INSIGHT_ROUTES,
  Reviewing: REVIEW_ROUTES,
  "Your account": ACCOUNT_ROUTES,
  "People and limits": PEOPLE_ROUTES,
  Webhooks: WEBHOOK_ROUTES,
  Demo: DEMO_ROUTES,
};

export const ROUTES: Route[] = Object.values(ROUTE_GROUPS).flat();
