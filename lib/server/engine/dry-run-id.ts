/** The id of an upload in a dry run: above every real one, as a newer version's is. */
export const DRY_RUN_ID = 2 ** 31 - 1;
