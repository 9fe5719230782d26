import { Throttle } from "../db";
import { findMark } from "./known-browser";
import { THROTTLE_MINUTES } from "./limits";
import { type SignIn, verifyTeacher } from "./teachers";

export interface Attempt {
  email: string;
  password: string;
  /** The client's IP address. */
  address: string;
  /** The cookie that marks a browser as having signed in before. */
  marks: string | undefined;
}

const allow = (name: string, points: number): Throttle => new Throttle(name, points, THROTTLE_MINUTES * 60);

const byMark = allow("sign-in-mark", 10);
const byEmailAndAddress = allow("sign-in-email-address", 10);
const byEmail = allow("sign-in-email", 50);
const byAddress = allow("sign-in-address", 200);

type Allowance = [limiter: Throttle, key: string];

/**
 * A browser that has signed in before has an allowance of its own, so nobody else's guesses lock it out, even
 * from the same IP address. Other browsers share theirs.
 */
function allowancesOf({ email, address, marks }: Attempt): Allowance[] {
  const mark = findMark(marks, email);
  if (mark) return [[byMark, mark]];
  return [
    [byEmailAndAddress, `${address} ${email}`],
    [byAddress, address],
    [byEmail, email],
  ];
}

/** Stops at the first refusal, so that one device's refused guesses use up nobody else's allowance. */
async function spend(allowances: Allowance[]): Promise<boolean> {
  for (const [limiter, key] of allowances) {
    if ((await limiter.penalty(key)).consumedPoints > limiter.points) return false;
  }
  return true;
}

export async function attemptSignIn(attempt: Attempt): Promise<SignIn | "wrong" | "throttled"> {
  const allowances = allowancesOf(attempt);
  // Spent before the check and refunded after, so that guesses sent all at once count too.
  if (!(await spend(allowances))) return "throttled";
  const signIn = await verifyTeacher(attempt.email, attempt.password);
  if (!signIn) return "wrong";
  for (const [limiter, key] of allowances) await limiter.reward(key);
  return signIn;
}

// Enough for a whole staff meeting behind one IP address.
const signUpsByAddress = allow("sign-up-address", 60);

export function allowSignUp(address: string): Promise<boolean> {
  return spend([[signUpsByAddress, address]]);
}
