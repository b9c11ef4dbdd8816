"use server";

import { changeUser } from "@/lib/server/accounts/change-user";
import { createInvitation } from "@/lib/server/accounts/create-invitation";
import { resetPassword } from "@/lib/server/accounts/reset-password";
import { revokeInvitation } from "@/lib/server/accounts/revoke-invitation";
import { setAccess } from "@/lib/server/accounts/set-access";
import { setQuotas } from "@/lib/server/limits/set-quotas";
import { addMember } from "@/lib/server/members/add-member";
import { removeMember } from "@/lib/server/members/remove-member";
import { setPrivacy } from "@/lib/server/members/set-privacy";
import { changeAction } from "@/lib/server/web/action";

export const createInvitationAction = changeAction(createInvitation);
export const revokeInvitationAction = changeAction(revokeInvitation);
export const changeUserAction = changeAction(changeUser);
export const resetPasswordAction = changeAction(resetPassword);
export const setAccessAction = changeAction(setAccess);
export const setQuotasAction = changeAction(setQuotas);
export const setPrivacyAction = changeAction(setPrivacy);
export const addMemberAction = changeAction(addMember);
export const removeMemberAction = changeAction(removeMember);
