import type { ReactNode } from "react";
import { Select } from "@/components/ui/field";
import { type Role, ROLES } from "@/lib/server/accounts/user";
import { ROLE_TEXTS } from "./roles";

export function RoleSelect({ initial }: { initial: Role }): ReactNode {
  return (
    <Select label="Role" name="role" defaultValue={initial}>
      {ROLES.map((role) => (
        <option key={role} value={role}>
          {ROLE_TEXTS[role].label}: can {ROLE_TEXTS[role].can}
        </option>
      ))}
    </Select>
  );
}
