import type { ReactNode } from "react";
import { addMemberAction, removeMemberAction, setPrivacyAction } from "@/app/actions/people";
import { DataTable } from "@/components/ui/data-table";
import { Panel } from "@/components/ui/panel";
import type { User } from "@/lib/server/accounts/user";
import { getMembers } from "@/lib/server/members/get-members";
import type { Caller } from "@/lib/server/operation";
import { ActionButton } from "./action-button";
import { MemberForm } from "./member-form";
import { ROLE_TEXTS } from "./roles";

const CHANGES = {
  private: {
    title: "Make this space private?",
    description: "It disappears for all but its members and admins.",
  },
  public: {
    title: "Make this space public?",
    description: "Everyone who can use this dock can then see and download all of its models.",
  },
};

function People({
  label,
  people,
  control,
}: {
  label: string;
  people: User[];
  control: (user: string) => ReactNode;
}): ReactNode {
  if (people.length === 0) return null;
  return (
    <DataTable bounded label={label} head={[label, "Email address", "Role", "Action"]}>
      {people.map(({ id, name, email, role }) => (
        <tr key={id}>
          <td>{name}</td>
          <td>{email}</td>
          <td>{ROLE_TEXTS[role].label}</td>
          <td>{control(id)}</td>
        </tr>
      ))}
    </DataTable>
  );
}

/** A space's privacy and members, for an admin. */
export async function SpaceAccess({ caller, space }: { caller: Caller; space: string }): Promise<ReactNode> {
  const { private: hidden, members, outsiders } = await getMembers(caller, { space });
  const other = hidden ? "public" : "private";
  return (
    <Panel
      title="Who can see it"
      description={
        hidden
          ? "It is private: for all but its members and admins it does not exist. A member may do what their role allows."
          : "It is public: everyone who can use this dock sees it."
      }
      action={
        <ActionButton
          label={`Make ${other}`}
          action={setPrivacyAction}
          input={{ space, private: !hidden }}
          confirm={CHANGES[other]}
        />
      }
    >
      {hidden && (
        <>
          <People
            label="Members"
            people={members}
            control={(user) => (
              <ActionButton label="Remove" action={removeMemberAction} input={{ space, user }} />
            )}
          />
          <People
            label="Uploaded here, but no member"
            people={outsiders}
            control={(user) => <ActionButton label="Add" action={addMemberAction} input={{ space, user }} />}
          />
          <MemberForm space={space} />
        </>
      )}
    </Panel>
  );
}
