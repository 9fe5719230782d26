-- CreateTable
CREATE TABLE "Setting" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Teacher" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "passwordHash" TEXT,
    "isAdmin" BOOLEAN NOT NULL DEFAULT false,
    "signInVersion" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "emailVouched" BOOLEAN NOT NULL DEFAULT true
);

-- CreateTable
CREATE TABLE "EndedSignIn" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "expiresAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Identity" (
    "issuer" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "teacherId" TEXT NOT NULL,

    PRIMARY KEY ("issuer", "subject"),
    CONSTRAINT "Identity_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Teacher" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StaffLink" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "madeBy" TEXT,
    "teacherId" TEXT,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "StaffLink_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Teacher" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SupplyLink" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "classId" TEXT NOT NULL,
    "teacherId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "SupplyLink_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "SupplyLink_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Teacher" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PrivacyEntry" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "at" DATETIME NOT NULL,
    "entry" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Class" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "locale" TEXT NOT NULL DEFAULT 'en',
    "entry" TEXT NOT NULL DEFAULT 'names',
    "archivedAt" DATETIME,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "ClassTeacher" (
    "classId" TEXT NOT NULL,
    "teacherId" TEXT NOT NULL,

    PRIMARY KEY ("classId", "teacherId"),
    CONSTRAINT "ClassTeacher_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ClassTeacher_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Teacher" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Pupil" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "given" TEXT NOT NULL,
    "family" TEXT NOT NULL DEFAULT '',
    "externalId" TEXT,
    "listedAs" TEXT NOT NULL DEFAULT '[]',
    "mergedIds" TEXT NOT NULL DEFAULT '[]',
    "supports" TEXT NOT NULL DEFAULT '',
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Card" (
    "pupilId" TEXT NOT NULL PRIMARY KEY,
    "token" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "pictures" TEXT NOT NULL,
    "issuedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Card_pupilId_fkey" FOREIGN KEY ("pupilId") REFERENCES "Pupil" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Enrolment" (
    "classId" TEXT NOT NULL,
    "pupilId" TEXT NOT NULL,
    "animal" TEXT NOT NULL,
    "archivedAt" DATETIME,

    PRIMARY KEY ("classId", "pupilId"),
    CONSTRAINT "Enrolment_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Enrolment_pupilId_fkey" FOREIGN KEY ("pupilId") REFERENCES "Pupil" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ClassSession" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "classId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "code" TEXT,
    "joinToken" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "locked" BOOLEAN NOT NULL DEFAULT false,
    "pausedAt" DATETIME,
    "spotlight" TEXT,
    "excluded" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL,
    "openUntil" DATETIME NOT NULL,
    "endedAt" DATETIME,
    CONSTRAINT "ClassSession_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Activity" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "sessionId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "gameId" TEXT NOT NULL,
    "way" TEXT NOT NULL,
    "plan" TEXT NOT NULL,
    "startedAt" DATETIME,
    "dueAt" DATETIME,
    CONSTRAINT "Activity_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "ClassSession" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Table" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "activityId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    CONSTRAINT "Table_activityId_fkey" FOREIGN KEY ("activityId") REFERENCES "Activity" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Match" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "tableId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "snapshot" TEXT NOT NULL,
    "logLength" INTEGER NOT NULL,
    CONSTRAINT "Match_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Move" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "matchId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "entry" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "at" DATETIME NOT NULL,
    CONSTRAINT "Move_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Seat" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "sessionId" TEXT NOT NULL,
    "pupilId" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "linkToken" TEXT,
    "joinedAt" DATETIME NOT NULL,
    CONSTRAINT "Seat_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "ClassSession" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Seat_pupilId_fkey" FOREIGN KEY ("pupilId") REFERENCES "Pupil" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Device" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Grant" (
    "deviceId" TEXT NOT NULL,
    "seatId" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "wasActive" BOOLEAN NOT NULL,
    "byCard" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("deviceId", "seatId"),
    CONSTRAINT "Grant_deviceId_fkey" FOREIGN KEY ("deviceId") REFERENCES "Device" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Grant_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "Seat" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "DeskPass" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "sessionId" TEXT NOT NULL,
    "teacherId" TEXT NOT NULL,
    "deviceId" TEXT,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "DeskPass_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "ClassSession" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "DeskPass_deviceId_fkey" FOREIGN KEY ("deviceId") REFERENCES "Device" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Answer" (
    "questionId" TEXT NOT NULL,
    "try" INTEGER NOT NULL,
    "pupilId" TEXT NOT NULL,
    "classId" TEXT NOT NULL,
    "sessionId" TEXT NOT NULL,
    "seatId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "way" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "shared" BOOLEAN NOT NULL,
    "realDice" BOOLEAN NOT NULL,
    "kind" TEXT NOT NULL,
    "operands" TEXT NOT NULL,
    "skills" TEXT NOT NULL,
    "band" TEXT NOT NULL,
    "blank" INTEGER,
    "part" INTEGER,
    "typed" INTEGER NOT NULL,
    "correct" BOOLEAN NOT NULL,
    "support" TEXT NOT NULL,
    "ms" INTEGER,
    "guess" BOOLEAN NOT NULL,
    "at" DATETIME NOT NULL,
    "day" TEXT NOT NULL,

    PRIMARY KEY ("questionId", "try"),
    CONSTRAINT "Answer_pupilId_fkey" FOREIGN KEY ("pupilId") REFERENCES "Pupil" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Answer_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Answer_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "ClassSession" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Teacher_email_key" ON "Teacher"("email");

-- CreateIndex
CREATE INDEX "Identity_teacherId_idx" ON "Identity"("teacherId");

-- CreateIndex
CREATE INDEX "StaffLink_teacherId_idx" ON "StaffLink"("teacherId");

-- CreateIndex
CREATE UNIQUE INDEX "StaffLink_kind_email_key" ON "StaffLink"("kind", "email");

-- CreateIndex
CREATE INDEX "SupplyLink_classId_idx" ON "SupplyLink"("classId");

-- CreateIndex
CREATE INDEX "SupplyLink_teacherId_idx" ON "SupplyLink"("teacherId");

-- CreateIndex
CREATE INDEX "PrivacyEntry_at_idx" ON "PrivacyEntry"("at");

-- CreateIndex
CREATE INDEX "ClassTeacher_teacherId_idx" ON "ClassTeacher"("teacherId");

-- CreateIndex
CREATE INDEX "Pupil_externalId_idx" ON "Pupil"("externalId");

-- CreateIndex
CREATE UNIQUE INDEX "Card_token_key" ON "Card"("token");

-- CreateIndex
CREATE UNIQUE INDEX "Card_code_key" ON "Card"("code");

-- CreateIndex
CREATE INDEX "Enrolment_pupilId_idx" ON "Enrolment"("pupilId");

-- CreateIndex
CREATE UNIQUE INDEX "ClassSession_code_key" ON "ClassSession"("code");

-- CreateIndex
CREATE UNIQUE INDEX "ClassSession_joinToken_key" ON "ClassSession"("joinToken");

-- CreateIndex
CREATE INDEX "ClassSession_classId_createdAt_idx" ON "ClassSession"("classId", "createdAt");

-- CreateIndex
CREATE INDEX "ClassSession_endedAt_openUntil_idx" ON "ClassSession"("endedAt", "openUntil");

-- CreateIndex
CREATE INDEX "ClassSession_excluded_idx" ON "ClassSession"("excluded");

-- CreateIndex
CREATE UNIQUE INDEX "Activity_sessionId_number_key" ON "Activity"("sessionId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "Table_activityId_number_key" ON "Table"("activityId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "Match_tableId_number_key" ON "Match"("tableId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "Move_matchId_sequence_key" ON "Move"("matchId", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "Seat_linkToken_key" ON "Seat"("linkToken");

-- CreateIndex
CREATE INDEX "Seat_sessionId_idx" ON "Seat"("sessionId");

-- CreateIndex
CREATE INDEX "Seat_pupilId_idx" ON "Seat"("pupilId");

-- CreateIndex
CREATE INDEX "Grant_seatId_idx" ON "Grant"("seatId");

-- CreateIndex
CREATE INDEX "DeskPass_sessionId_idx" ON "DeskPass"("sessionId");

-- CreateIndex
CREATE INDEX "DeskPass_deviceId_idx" ON "DeskPass"("deviceId");

-- CreateIndex
CREATE INDEX "Answer_classId_day_idx" ON "Answer"("classId", "day");

-- CreateIndex
CREATE INDEX "Answer_reports_idx" ON "Answer"("pupilId", "classId", "day", "kind", "try", "correct", "band", "skills", "support", "way", "gameId", "sessionId", "operands", "part", "typed", "ms", "guess");

-- CreateIndex
CREATE INDEX "Answer_sessionId_pupilId_idx" ON "Answer"("sessionId", "pupilId");
