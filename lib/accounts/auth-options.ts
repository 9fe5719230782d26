import type { AuthOptions, User } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { cookies, headers } from "next/headers";
import { z } from "zod";
import { log } from "../log";
import { secret } from "../settings";
import { attemptSignIn } from "./attempt";
import { accountCookie } from "./cookies";
import { addMark } from "./known-browser";
import { LONGEST_PASSWORD } from "./limits";
import { emailSchema, type SignIn } from "./teachers";

declare module "next-auth" {
  interface User {
    signIn?: SignIn;
  }
  interface Session {
    signIn?: SignIn;
  }
}
declare module "next-auth/jwt" {
  interface JWT {
    signIn?: SignIn;
  }
}

// On a school network the server has several names, and next-auth reads this choice only from the environment.
process.env.AUTH_TRUST_HOST = "true";

const DAY_SECONDS = 24 * 60 * 60;
const credentialsSchema = z.object({ email: emailSchema, password: z.string().max(LONGEST_PASSWORD) });

async function authorize(credentials: unknown): Promise<User | null> {
  const { data } = credentialsSchema.safeParse(credentials);
  if (!data) return null;
  const jar = await cookies();
  const browser = await accountCookie("browser");
  const marks = jar.get(browser.name)?.value;
  const address = (await headers()).get("x-forwarded-for") ?? "";

  const outcome = await attemptSignIn({ ...data, address, marks }).catch((error: unknown) => {
    // next-auth would send the message to the browser.
    log.error("sign-in-failed", { error });
    throw new Error("failed");
  });
  if (outcome === "wrong") return null;
  if (outcome === "throttled") throw new Error(outcome);
  jar.set(browser.name, addMark(marks, data.email), { ...browser.options, maxAge: 400 * DAY_SECONDS });
  return { id: outcome.teacherId, signIn: outcome };
}

export async function authOptions(): Promise<AuthOptions> {
  // Reading the request comes first: that is what stops a build from rendering the page and making a secret.
  const sessionToken = await accountCookie("teacher");
  return {
    secret: secret(),
    providers: [Credentials({ credentials: { email: {}, password: {} }, authorize })],
    session: { strategy: "jwt", maxAge: 30 * DAY_SECONDS },
    cookies: { sessionToken },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    callbacks: {
      // next-auth passes `user` only while signing in.
      jwt: ({ token, user, trigger }) => (trigger === "signIn" ? { signIn: user.signIn } : token),
      session: ({ session, token }) => ({ expires: session.expires, signIn: token.signIn }),
    },
    logger: {
      error(code, detail) {
        // An expired or foreign cookie only means that nobody is signed in.
        if (code !== "JWT_SESSION_ERROR") log.error("sign-in-failed", { code, error: detail.message });
      },
    },
  };
}
