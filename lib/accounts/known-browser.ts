import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { secret } from "../settings";

function sign(email: string, nonce: string): string {
  const signature = createHmac("sha256", secret()).update(`known-browser\n${nonce}\n${email}`);
  return `${nonce}.${signature.digest("base64url")}`;
}

// A staffroom computer is shared, so its cookie holds one mark for each teacher.
const MOST_MARKS = 12;
const marksIn = (cookie: string | undefined): string[] => cookie?.split("~", MOST_MARKS) ?? [];

/** The mark in this cookie which proves that the browser has signed in with this address before. */
export function findMark(cookie: string | undefined, email: string): string | undefined {
  return marksIn(cookie).find((mark) => {
    const given = Buffer.from(mark);
    const right = Buffer.from(sign(email, mark.split(".")[0] ?? ""));
    return given.length === right.length && timingSafeEqual(given, right);
  });
}

/** The cookie after a sign-in with this address. */
export function addMark(cookie: string | undefined, email: string): string {
  const mark = findMark(cookie, email) ?? sign(email, randomBytes(9).toString("base64url"));
  return [...new Set([mark, ...marksIn(cookie)])].slice(0, MOST_MARKS).join("~");
}
