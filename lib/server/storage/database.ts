import type { Prisma, PrismaClient } from "../generated/client";

/** On SQLite and on PostgreSQL alike, its transactions take turns, so a check in one holds until it commits. */
export type Database = PrismaClient;
/** The database, or a transaction on it. */
export type Queries = Prisma.TransactionClient;

/** Opened for "snapshots", its transactions only read: each sees one moment and holds up no writer. */
export type Purpose = "writing" | "snapshots";

export const LOCK_WAIT_MS = 30_000;
export const transactionOptions = { maxWait: 2 * LOCK_WAIT_MS, timeout: 10 * LOCK_WAIT_MS };
