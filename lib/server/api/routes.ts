import type { Route } from "./route";
import { ACCOUNT_ROUTES, PEOPLE_ROUTES } from "./routes/accounts";
import { LEARNWARE_ROUTES, UPLOAD_ROUTES } from "./routes/learnwares";
import { SEARCH_ROUTES } from "./routes/search";
import { SPACE_ADMIN_ROUTES, SPACE_ROUTES } from "./routes/spaces";
import { WEBHOOK_ROUTES } from "./routes/webhooks";

/** Every operation has a route here, or api.test.ts fails. */
export const ROUTE_GROUPS: Record<string, Route[]> = {
  Uploading: UPLOAD_ROUTES,
  Learnwares: LEARNWARE_ROUTES,
  Finding: SEARCH_ROUTES,
  Spaces: SPACE_ROUTES,
  "Managing a space": SPACE_ADMIN_ROUTES,
  "Your account": ACCOUNT_ROUTES,
  "People and limits": PEOPLE_ROUTES,
  Webhooks: WEBHOOK_ROUTES,
};

export const ROUTES: Route[] = Object.values(ROUTE_GROUPS).flat();
