-- CreateTable
CREATE TABLE "Setting" (
    "key" TEXT COLLATE "C" NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Setting_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Teacher" (
    "id" TEXT COLLATE "C" NOT NULL,
    "email" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "passwordHash" TEXT COLLATE "C",
    "isAdmin" BOOLEAN NOT NULL DEFAULT false,
    "signInVersion" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "emailVouched" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Teacher_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "EndedSignIn" (
    "id" TEXT COLLATE "C" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "EndedSignIn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Identity" (
    "issuer" TEXT COLLATE "C" NOT NULL,
    "subject" TEXT COLLATE "C" NOT NULL,
    "teacherId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Identity_pkey" PRIMARY KEY ("issuer","subject")
);

-- CreateTable
CREATE TABLE "StaffLink" (
    "id" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "email" TEXT COLLATE "C" NOT NULL,
    "madeBy" TEXT COLLATE "C",
    "teacherId" TEXT COLLATE "C",
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "StaffLink_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SupplyLink" (
    "id" TEXT COLLATE "C" NOT NULL,
    "classId" TEXT COLLATE "C" NOT NULL,
    "teacherId" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SupplyLink_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PrivacyEntry" (
    "id" TEXT COLLATE "C" NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "entry" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "PrivacyEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Class" (
    "id" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "timeZone" TEXT COLLATE "C" NOT NULL,
    "locale" TEXT COLLATE "C" NOT NULL DEFAULT 'en',
    "entry" TEXT COLLATE "C" NOT NULL DEFAULT 'names',
    "archivedAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Class_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ClassTeacher" (
    "classId" TEXT COLLATE "C" NOT NULL,
    "teacherId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "ClassTeacher_pkey" PRIMARY KEY ("classId","teacherId")
);

-- CreateTable
CREATE TABLE "Pupil" (
    "id" TEXT COLLATE "C" NOT NULL,
    "given" TEXT COLLATE "C" NOT NULL,
    "family" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "externalId" TEXT COLLATE "C",
    "listedAs" TEXT COLLATE "C" NOT NULL DEFAULT '[]',
    "mergedIds" TEXT COLLATE "C" NOT NULL DEFAULT '[]',
    "supports" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Pupil_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Card" (
    "pupilId" TEXT COLLATE "C" NOT NULL,
    "token" TEXT COLLATE "C" NOT NULL,
    "code" TEXT COLLATE "C" NOT NULL,
    "pictures" TEXT COLLATE "C" NOT NULL,
    "issuedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Card_pkey" PRIMARY KEY ("pupilId")
);

-- CreateTable
CREATE TABLE "Enrolment" (
    "classId" TEXT COLLATE "C" NOT NULL,
    "pupilId" TEXT COLLATE "C" NOT NULL,
    "animal" TEXT COLLATE "C" NOT NULL,
    "archivedAt" TIMESTAMP(3),

    CONSTRAINT "Enrolment_pkey" PRIMARY KEY ("classId","pupilId")
);

-- CreateTable
CREATE TABLE "ClassSession" (
    "id" TEXT COLLATE "C" NOT NULL,
    "classId" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "code" TEXT COLLATE "C",
    "joinToken" TEXT COLLATE "C" NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "locked" BOOLEAN NOT NULL DEFAULT false,
    "pausedAt" TIMESTAMP(3),
    "spotlight" TEXT COLLATE "C",
    "excluded" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "openUntil" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3),

    CONSTRAINT "ClassSession_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Activity" (
    "id" TEXT COLLATE "C" NOT NULL,
    "sessionId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "gameId" TEXT COLLATE "C" NOT NULL,
    "way" TEXT COLLATE "C" NOT NULL,
    "plan" TEXT COLLATE "C" NOT NULL,
    "startedAt" TIMESTAMP(3),
    "dueAt" TIMESTAMP(3),

    CONSTRAINT "Activity_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Table" (
    "id" TEXT COLLATE "C" NOT NULL,
    "activityId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,

    CONSTRAINT "Table_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Match" (
    "id" TEXT COLLATE "C" NOT NULL,
    "tableId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "snapshot" TEXT COLLATE "C" NOT NULL,
    "logLength" INTEGER NOT NULL,

    CONSTRAINT "Match_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Move" (
    "id" TEXT COLLATE "C" NOT NULL,
    "matchId" TEXT COLLATE "C" NOT NULL,
    "sequence" INTEGER NOT NULL,
    "entry" TEXT COLLATE "C" NOT NULL,
    "outcome" TEXT COLLATE "C" NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Move_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Seat" (
    "id" TEXT COLLATE "C" NOT NULL,
    "sessionId" TEXT COLLATE "C" NOT NULL,
    "pupilId" TEXT COLLATE "C" NOT NULL,
    "status" TEXT COLLATE "C" NOT NULL,
    "linkToken" TEXT COLLATE "C",
    "joinedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Device" (
    "id" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Device_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Grant" (
    "deviceId" TEXT COLLATE "C" NOT NULL,
    "seatId" TEXT COLLATE "C" NOT NULL,
    "status" TEXT COLLATE "C" NOT NULL,
    "wasActive" BOOLEAN NOT NULL,
    "byCard" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Grant_pkey" PRIMARY KEY ("deviceId","seatId")
);

-- CreateTable
CREATE TABLE "DeskPass" (
    "id" TEXT COLLATE "C" NOT NULL,
    "sessionId" TEXT COLLATE "C" NOT NULL,
    "teacherId" TEXT COLLATE "C" NOT NULL,
    "deviceId" TEXT COLLATE "C",
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "DeskPass_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Answer" (
    "questionId" TEXT COLLATE "C" NOT NULL,
    "try" INTEGER NOT NULL,
    "pupilId" TEXT COLLATE "C" NOT NULL,
    "classId" TEXT COLLATE "C" NOT NULL,
    "sessionId" TEXT COLLATE "C" NOT NULL,
    "seatId" TEXT COLLATE "C" NOT NULL,
    "gameId" TEXT COLLATE "C" NOT NULL,
    "way" TEXT COLLATE "C" NOT NULL,
    "source" TEXT COLLATE "C" NOT NULL,
    "shared" BOOLEAN NOT NULL,
    "realDice" BOOLEAN NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "operands" TEXT COLLATE "C" NOT NULL,
    "skills" TEXT COLLATE "C" NOT NULL,
    "band" TEXT COLLATE "C" NOT NULL,
    "blank" INTEGER,
    "part" INTEGER,
    "typed" INTEGER NOT NULL,
    "correct" BOOLEAN NOT NULL,
    "support" TEXT COLLATE "C" NOT NULL,
    "ms" INTEGER,
    "guess" BOOLEAN NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "day" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Answer_pkey" PRIMARY KEY ("questionId","try")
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

-- AddForeignKey
ALTER TABLE "Identity" ADD CONSTRAINT "Identity_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Teacher"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StaffLink" ADD CONSTRAINT "StaffLink_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Teacher"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SupplyLink" ADD CONSTRAINT "SupplyLink_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SupplyLink" ADD CONSTRAINT "SupplyLink_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Teacher"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassTeacher" ADD CONSTRAINT "ClassTeacher_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassTeacher" ADD CONSTRAINT "ClassTeacher_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Teacher"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Card" ADD CONSTRAINT "Card_pupilId_fkey" FOREIGN KEY ("pupilId") REFERENCES "Pupil"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Enrolment" ADD CONSTRAINT "Enrolment_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Enrolment" ADD CONSTRAINT "Enrolment_pupilId_fkey" FOREIGN KEY ("pupilId") REFERENCES "Pupil"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ClassSession" ADD CONSTRAINT "ClassSession_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Activity" ADD CONSTRAINT "Activity_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "ClassSession"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Table" ADD CONSTRAINT "Table_activityId_fkey" FOREIGN KEY ("activityId") REFERENCES "Activity"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Match" ADD CONSTRAINT "Match_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Move" ADD CONSTRAINT "Move_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "ClassSession"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_pupilId_fkey" FOREIGN KEY ("pupilId") REFERENCES "Pupil"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Grant" ADD CONSTRAINT "Grant_deviceId_fkey" FOREIGN KEY ("deviceId") REFERENCES "Device"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Grant" ADD CONSTRAINT "Grant_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "Seat"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DeskPass" ADD CONSTRAINT "DeskPass_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "ClassSession"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DeskPass" ADD CONSTRAINT "DeskPass_deviceId_fkey" FOREIGN KEY ("deviceId") REFERENCES "Device"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Answer" ADD CONSTRAINT "Answer_pupilId_fkey" FOREIGN KEY ("pupilId") REFERENCES "Pupil"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Answer" ADD CONSTRAINT "Answer_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Answer" ADD CONSTRAINT "Answer_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "ClassSession"("id") ON DELETE CASCADE ON UPDATE CASCADE;
