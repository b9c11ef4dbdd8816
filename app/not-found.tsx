import type { ReactNode } from "react";
import { NarrowPage } from "@/components/layout/narrow-page";
import { ButtonLink } from "@/components/ui/button";

export default function NotFound(): ReactNode {
  return (
    <NarrowPage
      title="No such page"
      description="The address may be mistyped, or the page may need a role that your account does not have. An admin can tell you which."
    >
      <ButtonLink href="/">Go to the home page</ButtonLink>
    </NarrowPage>
  );
}
