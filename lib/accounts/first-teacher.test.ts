import { expect, test } from "vitest";
import { query } from "../db";
import { useFreshDatabase } from "../db/testing";
import { firstTeacherToken, signUpFirstTeacher } from "./first-teacher";
import { verifyTeacher } from "./teachers";

useFreshDatabase();

const zoe = { name: " Zoë O’Brien ", email: " Zoe@School.example ", password: "crème otter ladder" };
const teachers = () => query((db) => db.teacher.findMany());

test("the link stays the same until it makes the administrator, and is then gone", async () => {
  const token = await firstTeacherToken();
  expect(await firstTeacherToken()).toBe(token);
  expect(await signUpFirstTeacher({ ...zoe, token })).toBeNull();
  expect(await teachers()).toMatchObject([
    {
      name: "Zoë O’Brien",
      email: "zoe@school.example",
      isAdmin: true,
      passwordHash: expect.stringMatching(/^\$argon2id\$/),
    },
  ]);
  expect(await firstTeacherToken()).toBeNull();
  expect(await signUpFirstTeacher({ ...zoe, email: "b@school.example", token })).toBe("link");
});

test("two people who use the link at once make one account", async () => {
  const token = await firstTeacherToken();
  const emails = ["a@school.example", "b@school.example"];
  const problems = await Promise.all(emails.map((email) => signUpFirstTeacher({ ...zoe, email, token })));
  expect(new Set(problems)).toEqual(new Set([null, "link"]));
  expect(await teachers()).toHaveLength(1);
});

test("each kind of bad input is named, and leaves the link working", async () => {
  const token = await firstTeacherToken();
  const cases: [object, string][] = [
    [{ token: "" }, "link"],
    [{ token: { not: "" } }, "link"],
    [{ name: "  " }, "noName"],
    [{ name: "x".repeat(81) }, "longName"],
    [{ email: "zoe" }, "email"],
    [{ password: "too short" }, "shortPassword"],
    [{ password: "otter ".repeat(40) }, "longPassword"],
    ...["Password123!", "1234567890", "aaaaaaaaaaaa", "zoe@school.example", "Zoë O’Brien 1"].map(
      (password): [object, string] => [{ password }, "plainPassword"],
    ),
  ];
  for (const [change, problem] of cases) {
    expect(await signUpFirstTeacher({ ...zoe, token, ...change }), JSON.stringify(change)).toBe(problem);
  }
  expect(await signUpFirstTeacher(null)).toBe("link");
  expect(await signUpFirstTeacher({ ...zoe, token })).toBeNull();
});

test("a password works however the keyboard composes its accents", async () => {
  await signUpFirstTeacher({ ...zoe, token: await firstTeacherToken() });
  expect(await verifyTeacher("zoe@school.example", zoe.password.normalize("NFD"))).not.toBeNull();
  expect(await verifyTeacher("zoe@school.example", "creme otter ladder")).toBeNull();
});
