-- CreateTable
CREATE TABLE "Trial" (
    "spaceId" INTEGER NOT NULL,
    "event" INTEGER NOT NULL,
    "accountId" TEXT NOT NULL,
    "date" DATETIME NOT NULL,
    "learnwareId" INTEGER,
    "spec" TEXT,
    "report" TEXT NOT NULL,

    PRIMARY KEY ("spaceId", "event"),
    CONSTRAINT "Trial_spaceId_fkey" FOREIGN KEY ("spaceId") REFERENCES "Space" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Learnware" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "spaceId" INTEGER NOT NULL,
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'queued',
    "successor" INTEGER,
    "probation" BOOLEAN NOT NULL DEFAULT false,
    "pinned" BOOLEAN NOT NULL DEFAULT false,
    "aliased" BOOLEAN NOT NULL DEFAULT false,
    "removed" BOOLEAN NOT NULL DEFAULT false,
    "erasedEvent" INTEGER,
    "stateEvent" INTEGER,
    "decidedEvent" INTEGER,
    "fileHash" TEXT NOT NULL,
    "fileName" TEXT NOT NULL,
    "bytes" INTEGER NOT NULL,
    "format" TEXT,
    "tags" TEXT NOT NULL,
    "licence" TEXT NOT NULL,
    "date" DATETIME NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Learnware_spaceId_fkey" FOREIGN KEY ("spaceId") REFERENCES "Space" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Learnware_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
INSERT INTO "new_Learnware" ("bytes", "createdAt", "date", "decidedEvent", "fileHash", "fileName", "format", "id", "licence", "name", "ownerId", "spaceId", "state", "stateEvent", "tags", "version") SELECT "bytes", "createdAt", "date", "decidedEvent", "fileHash", "fileName", "format", "id", "licence", "name", "ownerId", "spaceId", "state", "stateEvent", "tags", "version" FROM "Learnware";
DROP TABLE "Learnware";
ALTER TABLE "new_Learnware" RENAME TO "Learnware";
CREATE INDEX "Learnware_spaceId_state_idx" ON "Learnware"("spaceId", "state");
CREATE INDEX "Learnware_spaceId_stateEvent_idx" ON "Learnware"("spaceId", "stateEvent");
CREATE INDEX "Learnware_spaceId_decidedEvent_idx" ON "Learnware"("spaceId", "decidedEvent");
CREATE INDEX "Learnware_ownerId_idx" ON "Learnware"("ownerId");
CREATE UNIQUE INDEX "Learnware_spaceId_ownerId_name_version_key" ON "Learnware"("spaceId", "ownerId", "name", "version");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE UNIQUE INDEX "Trial_learnwareId_key" ON "Trial"("learnwareId");
