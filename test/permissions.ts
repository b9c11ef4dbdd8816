// Who may call what. lib/server/permissions.test.ts fails for anything that has no row.
// An operation's own least role is in the roles.json of its folder.

/** Server actions, and routes outside /api/v1, by the least that may call them. A visitor needs open reading. */
export const PAGE_CALLS = {
  anyone: `joinAction signInAction signOutAction startOidcAction GET:/api/auth/callback/oidc
    GET:/demo/[token] HEAD:/demo/[token]`,
  visitor: `getDemoAction getPanelAction getPortraitsAction getSearchSampleAction getSpecsAction
    searchSharedColumnsAction searchSpaceAction GET:/api/learnwares/[id]/file
    GET:/api/learnwares/[id]/status GET:/spaces/[space]/data/pulse`,
  reader: `buildSpecFromRowsAction changePasswordAction createTokenAction eraseAction revokeTokenAction
    shareTrialAction teachAliasesAction`,
  developer:
    "appealAction getUploadSampleAction removeAliasAction setAliasAction submitUploadAction withdrawAction",
  admin: `addMemberAction answerAppealAction applyWhatIfAction changeSettingsAction changeUserAction
    createInvitationAction createWebhookAction deleteWebhookAction overrideAction purgeAction
    purgeSpaceAction removeDemoAction removeMemberAction resetPasswordAction retryDeliveriesAction
    reviewAction revokeInvitationAction runWhatIfAction setAccessAction setPrivacyAction setQuotasAction
    setRetentionAction startDemoAction testWebhookAction undoWhatIfAction GET:/spaces/[space]/data/curve
    GET:/spaces/[space]/data/node GET:/spaces/[space]/data/tree GET:/spaces/[space]/data/walk
    GET:/spaces/[space]/data/walks GET:/spaces/[space]/decisions/export`,
};

/** Routes of /api/v1, by the least scope that a token needs. Any other must be for admins, and needs that scope. */
export const API_CALLS = {
  anyone: `join signIn signOut`,
  // A visitor may call these too.
  read: `downloadModel getAccount getDecision getDemo getLearnware getOverview getPanel getPortraits
    getPulse getSearchSample getSpace getSpecs getUploadStatus listColumnShares listCovered listHistory
    listLearnwares listRetirements listSpaces listTasks listTrials resolveReference searchCards
    searchSharedColumns searchSpace`,
  write: `appealDecision buildSpecFromRows dryRun eraseLearnware findUpload getUploadSample removeAlias
    setAlias shareTrial storeModelFile submitUpload teachAliases withdrawLearnware`,
  session: `changePassword createToken listTokens resetPassword revokeToken`,
};
