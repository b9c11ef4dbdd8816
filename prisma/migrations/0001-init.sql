-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "role" TEXT NOT NULL DEFAULT 'reader',
    "demo" BOOLEAN NOT NULL DEFAULT false,
    "disabled" BOOLEAN NOT NULL DEFAULT false,
    "quotas" TEXT NOT NULL DEFAULT '{}',
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "token" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "password" TEXT,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "accessTokenExpiresAt" DATETIME,
    "refreshTokenExpiresAt" DATETIME,
    "scope" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Account_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Verification" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Invitation" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "tokenHash" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "setup" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Token" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "ending" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" DATETIME NOT NULL,
    "usedAt" DATETIME,
    CONSTRAINT "Token_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Rule" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Tally" (
    "key" TEXT NOT NULL,
    "endsAt" DATETIME NOT NULL,
    "count" INTEGER NOT NULL,

    PRIMARY KEY ("key", "endsAt")
);

-- CreateTable
CREATE TABLE "Member" (
    "spaceId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,

    PRIMARY KEY ("spaceId", "userId"),
    CONSTRAINT "Member_spaceId_fkey" FOREIGN KEY ("spaceId") REFERENCES "Space" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Member_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Event" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "spaceId" INTEGER NOT NULL,
    "number" INTEGER,
    "kind" TEXT NOT NULL,
    "userId" TEXT,
    "learnwareId" INTEGER,
    "payload" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "appliedAt" DATETIME,
    "workMs" REAL,
    CONSTRAINT "Event_spaceId_fkey" FOREIGN KEY ("spaceId") REFERENCES "Space" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Event_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "Event_learnwareId_fkey" FOREIGN KEY ("learnwareId") REFERENCES "Learnware" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Epoch" (
    "spaceId" INTEGER NOT NULL,
    "event" INTEGER NOT NULL,
    "record" TEXT NOT NULL,

    PRIMARY KEY ("spaceId", "event"),
    CONSTRAINT "Epoch_spaceId_fkey" FOREIGN KEY ("spaceId") REFERENCES "Space" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Task" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "spaceId" INTEGER NOT NULL,
    "event" INTEGER NOT NULL,
    "place" INTEGER NOT NULL,
    "packed" BLOB NOT NULL,
    CONSTRAINT "Task_spaceId_fkey" FOREIGN KEY ("spaceId") REFERENCES "Space" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Task_id_fkey" FOREIGN KEY ("id") REFERENCES "Learnware" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TreeNode" (
    "taskId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "spaceId" INTEGER NOT NULL,
    "event" INTEGER NOT NULL,
    "parent" INTEGER,
    "level" INTEGER,
    "covdist" REAL NOT NULL,
    CONSTRAINT "TreeNode_spaceId_fkey" FOREIGN KEY ("spaceId") REFERENCES "Space" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "TreeNode_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Sketches" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "spaceId" INTEGER NOT NULL,
    "event" INTEGER NOT NULL,
    "packed" BLOB NOT NULL,
    CONSTRAINT "Sketches_spaceId_fkey" FOREIGN KEY ("spaceId") REFERENCES "Space" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Loss" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "spaceId" INTEGER NOT NULL,
    "event" INTEGER NOT NULL,
    "learnwareId" INTEGER NOT NULL,
    "packed" BLOB NOT NULL,
    CONSTRAINT "Loss_spaceId_fkey" FOREIGN KEY ("spaceId") REFERENCES "Space" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Loss_learnwareId_fkey" FOREIGN KEY ("learnwareId") REFERENCES "Learnware" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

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

-- CreateTable
CREATE TABLE "Decision" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "spaceId" INTEGER NOT NULL,
    "learnwareId" INTEGER NOT NULL,
    "event" INTEGER NOT NULL,
    "outcome" TEXT NOT NULL,
    "uploads" INTEGER NOT NULL,
    "active" INTEGER NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "record" TEXT NOT NULL,
    CONSTRAINT "Decision_spaceId_fkey" FOREIGN KEY ("spaceId") REFERENCES "Space" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Decision_learnwareId_fkey" FOREIGN KEY ("learnwareId") REFERENCES "Learnware" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ModelFile" (
    "userId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "bytes" INTEGER NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("userId", "hash"),
    CONSTRAINT "ModelFile_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Learnware" (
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
    "stateAt" DATETIME,
    "purgedAt" DATETIME,
    "idempotencyKey" TEXT,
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

-- CreateTable
CREATE TABLE "LearnwareContent" (
    "learnwareId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "signature" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "spec" BLOB NOT NULL,
    CONSTRAINT "LearnwareContent_learnwareId_fkey" FOREIGN KEY ("learnwareId") REFERENCES "Learnware" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Alias" (
    "spaceId" INTEGER NOT NULL,
    "ownerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "alias" TEXT NOT NULL,
    "learnwareId" INTEGER NOT NULL,

    PRIMARY KEY ("spaceId", "ownerId", "name", "alias"),
    CONSTRAINT "Alias_learnwareId_fkey" FOREIGN KEY ("learnwareId") REFERENCES "Learnware" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Appeal" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "learnwareId" INTEGER NOT NULL,
    "note" TEXT NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'open',
    "answer" TEXT NOT NULL DEFAULT '',
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "answeredAt" DATETIME,
    CONSTRAINT "Appeal_learnwareId_fkey" FOREIGN KEY ("learnwareId") REFERENCES "Learnware" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Space" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT,
    "description" TEXT NOT NULL,
    "layout" TEXT NOT NULL,
    "settings" TEXT NOT NULL,
    "classes" TEXT NOT NULL,
    "number" INTEGER NOT NULL DEFAULT 0,
    "private" BOOLEAN NOT NULL DEFAULT false,
    "demo" BOOLEAN NOT NULL DEFAULT false,
    "retentionDays" INTEGER,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "WhatIf" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "spaceId" INTEGER NOT NULL,
    "forecast" TEXT NOT NULL,
    "replaced" TEXT,
    "appliedBy" INTEGER,
    "undoneBy" INTEGER,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "WhatIf_spaceId_fkey" FOREIGN KEY ("spaceId") REFERENCES "Space" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ColumnAlias" (
    "spaceId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "column" TEXT NOT NULL,
    "alias" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("spaceId", "userId", "column"),
    CONSTRAINT "ColumnAlias_spaceId_fkey" FOREIGN KEY ("spaceId") REFERENCES "Space" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Removal" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "startedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Webhook" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "url" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "spaceId" INTEGER,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Delivery" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "webhookId" INTEGER NOT NULL,
    "decisionId" INTEGER,
    "state" TEXT NOT NULL DEFAULT 'waiting',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "result" TEXT NOT NULL DEFAULT '',
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Delivery_webhookId_fkey" FOREIGN KEY ("webhookId") REFERENCES "Webhook" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Session_token_key" ON "Session"("token");

-- CreateIndex
CREATE INDEX "Session_userId_idx" ON "Session"("userId");

-- CreateIndex
CREATE INDEX "Account_userId_idx" ON "Account"("userId");

-- CreateIndex
CREATE INDEX "Verification_identifier_idx" ON "Verification"("identifier");

-- CreateIndex
CREATE UNIQUE INDEX "Invitation_tokenHash_key" ON "Invitation"("tokenHash");

-- CreateIndex
CREATE UNIQUE INDEX "Token_hash_key" ON "Token"("hash");

-- CreateIndex
CREATE INDEX "Token_userId_idx" ON "Token"("userId");

-- CreateIndex
CREATE INDEX "Tally_endsAt_idx" ON "Tally"("endsAt");

-- CreateIndex
CREATE INDEX "Member_userId_idx" ON "Member"("userId");

-- CreateIndex
CREATE INDEX "Event_spaceId_userId_number_idx" ON "Event"("spaceId", "userId", "number");

-- CreateIndex
CREATE INDEX "Event_number_spaceId_idx" ON "Event"("number", "spaceId");

-- CreateIndex
CREATE INDEX "Event_learnwareId_idx" ON "Event"("learnwareId");

-- CreateIndex
CREATE UNIQUE INDEX "Event_spaceId_number_key" ON "Event"("spaceId", "number");

-- CreateIndex
CREATE INDEX "Task_spaceId_event_idx" ON "Task"("spaceId", "event");

-- CreateIndex
CREATE INDEX "TreeNode_spaceId_event_idx" ON "TreeNode"("spaceId", "event");

-- CreateIndex
CREATE INDEX "Sketches_spaceId_event_idx" ON "Sketches"("spaceId", "event");

-- CreateIndex
CREATE INDEX "Loss_spaceId_event_idx" ON "Loss"("spaceId", "event");

-- CreateIndex
CREATE UNIQUE INDEX "Trial_learnwareId_key" ON "Trial"("learnwareId");

-- CreateIndex
CREATE INDEX "Decision_spaceId_id_idx" ON "Decision"("spaceId", "id");

-- CreateIndex
CREATE INDEX "Decision_spaceId_outcome_id_idx" ON "Decision"("spaceId", "outcome", "id");

-- CreateIndex
CREATE INDEX "Decision_spaceId_uploads_idx" ON "Decision"("spaceId", "uploads");

-- CreateIndex
CREATE INDEX "Decision_learnwareId_idx" ON "Decision"("learnwareId");

-- CreateIndex
CREATE INDEX "ModelFile_userId_bytes_idx" ON "ModelFile"("userId", "bytes");

-- CreateIndex
CREATE INDEX "ModelFile_hash_idx" ON "ModelFile"("hash");

-- CreateIndex
CREATE INDEX "Learnware_spaceId_state_idx" ON "Learnware"("spaceId", "state");

-- CreateIndex
CREATE INDEX "Learnware_spaceId_stateEvent_idx" ON "Learnware"("spaceId", "stateEvent");

-- CreateIndex
CREATE INDEX "Learnware_spaceId_decidedEvent_idx" ON "Learnware"("spaceId", "decidedEvent");

-- CreateIndex
CREATE INDEX "Learnware_ownerId_state_idx" ON "Learnware"("ownerId", "state");

-- CreateIndex
CREATE INDEX "Learnware_fileHash_idx" ON "Learnware"("fileHash");

-- CreateIndex
CREATE UNIQUE INDEX "Learnware_spaceId_ownerId_name_version_key" ON "Learnware"("spaceId", "ownerId", "name", "version");

-- CreateIndex
CREATE UNIQUE INDEX "Learnware_ownerId_idempotencyKey_key" ON "Learnware"("ownerId", "idempotencyKey");

-- CreateIndex
CREATE INDEX "Alias_learnwareId_idx" ON "Alias"("learnwareId");

-- CreateIndex
CREATE INDEX "Appeal_learnwareId_idx" ON "Appeal"("learnwareId");

-- CreateIndex
CREATE INDEX "Appeal_state_idx" ON "Appeal"("state");

-- CreateIndex
CREATE UNIQUE INDEX "Space_name_key" ON "Space"("name");

-- CreateIndex
CREATE INDEX "WhatIf_spaceId_idx" ON "WhatIf"("spaceId");

-- CreateIndex
CREATE INDEX "Delivery_state_dueAt_idx" ON "Delivery"("state", "dueAt");

-- CreateIndex
CREATE INDEX "Delivery_webhookId_state_dueAt_idx" ON "Delivery"("webhookId", "state", "dueAt");
