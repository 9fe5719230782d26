import type { AuthOptions, User } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { z } from "zod";
import { log } from "../log";
import { secret, settings } from "../settings";
import { attemptFromBrowser } from "./browser-attempt";
import { accountCookie } from "./cookies";
import { endSignIn, newStamp, SIGN_IN_SECONDS, type Stamp } from "./ended-sign-ins";
import type { Outsider } from "./identities";
import { LONGEST_PASSWORD } from "./limits";
import { admitOutsider } from "./outside-sign-in";
import { oidcProvider } from "./providers";
import { emailSchema, type SignIn } from "./teachers";

declare module "next-auth" {
  interface User {
    signIn?: SignIn;
    outsider?: Outsider;
  }
  interface Session {
    stamp?: Stamp;
    signIn?: SignIn;
  }
}
declare module "next-auth/jwt" {
  interface JWT {
    /** Only the demo signs in without one. */
    stamp?: Stamp;
    signIn?: SignIn;
  }
}

// On a school network the server has several names, and next-auth reads this choice only from the environment.
process.env.AUTH_TRUST_HOST = "true";

const credentialsSchema = z.object({ email: emailSchema, password: z.string().max(LONGEST_PASSWORD) });

/** next-auth would send an error's message to the browser. */
function hideFailure(error: unknown): never {
  log.error("sign-in-failed", { error });
  throw new Error("failed");
}

async function authorize(credentials: unknown): Promise<User | null> {
  const { data } = credentialsSchema.safeParse(credentials);
  if (!data) return null;
  const outcome = await attemptFromBrowser(data.email, data.password).catch(hideFailure);
  if (typeof outcome === "string") log.info("sign-in-refused", { outcome });
  if (outcome === "wrong") return null;
  if (outcome === "throttled") throw new Error(outcome);
  return { id: outcome.teacherId, signIn: outcome };
}

export async function authOptions(): Promise<AuthOptions> {
  // Reading the request comes first: that is what stops a build from rendering the page and making a secret.
  const sessionToken = await accountCookie("teacher");
  return {
    secret: secret(),
    providers: [
      Credentials({ credentials: { email: {}, password: {} }, authorize }),
      ...(settings().providers ?? []).map(oidcProvider),
    ],
    session: { strategy: "jwt", maxAge: SIGN_IN_SECONDS },
    cookies: { sessionToken },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    callbacks: {
      async signIn({ user }) {
        if (!user.outsider) return user.signIn !== undefined;
        const outcome = await admitOutsider(user.outsider).catch(hideFailure);
        if (typeof outcome === "string") return outcome;
        user.signIn = outcome;
        return true;
      },
      // next-auth passes `user` only while signing in.
      jwt: ({ token, user, trigger }) =>
        trigger === "signIn" ? { signIn: user.signIn, stamp: newStamp() } : token,
      session: ({ session, token }) => ({
        expires: session.expires,
        signIn: token.signIn,
        stamp: token.stamp,
      }),
    },
    events: {
      signIn: ({ user, account }) =>
        log.info("signed-in", { teacherId: user.signIn?.teacherId, by: account?.provider }),
      async signOut({ token: { signIn, stamp } }) {
        if (signIn && stamp) await endSignIn(signIn.teacherId, stamp);
      },
    },
    logger: {
      error(code, detail) {
        // An expired or foreign cookie only means that nobody is signed in.
        if (code === "JWT_SESSION_ERROR") return;
        // The rest of the detail can hold a provider's tokens and a teacher's name.
        const { message } = detail instanceof Error ? detail : detail.error;
        log.error("sign-in-failed", { code, error: message.slice(0, 200) });
      },
    },
  };
}
