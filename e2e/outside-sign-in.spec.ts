import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import type { Page } from "@playwright/test";
import Provider from "oidc-provider";
import { expect, expectAccessible } from "./fixtures";
import { HOST } from "./server";
import { hydrated } from "./steps/lesson";
import { OWN_PORT, test } from "./steps/own-school";

const origin = `http://${HOST}:${OWN_PORT}`;
const FIRST_PAGE = `${origin}/teach/classes/new`;
const SECRET = "a client secret";
const PEOPLE = {
  head: { email: "head@school.example", email_verified: true, name: "The Head" },
  impostor: { email: "head@school.example", email_verified: false, name: "A Pupil" },
  newcomer: { email: "private@home.example", email_verified: false, name: "Nia Newcomer" },
  spare: {},
};

/** A real provider on loopback. Its sign-in page is a link for each person. */
async function startProvider() {
  const server = http.createServer().listen(OWN_PORT + 1, "127.0.0.1");
  await once(server, "listening");
  const issuer = `http://127.0.0.1:${OWN_PORT + 1}`;
  const provider = new Provider(issuer, {
    clients: [
      { client_id: "pipsum", client_secret: SECRET, redirect_uris: [`${origin}/api/auth/callback/oidc`] },
    ],
    claims: { email: ["email", "email_verified"], profile: ["name"] },
    cookies: { keys: ["a cookie key"] },
    jwks: {
      keys: [generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" })],
    },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...PEOPLE[sub] }) }),
  });
  server.on("request", async (request, response) => {
    const url = new URL(request.url!, issuer);
    if (url.pathname === "/favicon.ico") return response.writeHead(204).end();
    if (!url.pathname.startsWith("/interaction/")) return provider.callback()(request, response);
    const accountId = url.searchParams.get("as");
    const links = Object.keys(PEOPLE).map((name) => `<a href="?as=${name}">${name}</a>`);
    if (!accountId) return response.writeHead(200, { "content-type": "text/html" }).end(links.join(" "));
    const grant = new provider.Grant({ accountId, clientId: "pipsum" });
    grant.addOIDCScope("openid email profile");
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });
  return { issuer, stop: () => (server.close(), server.closeAllConnections()) };
}

async function continueAs(page: Page, name: keyof typeof PEOPLE, button = "Continue with County") {
  await page.getByRole("button", { name: button }).click();
  await page.getByRole("link", { name }).click();
}

test("teachers sign in at a provider, and an unverified address takes over nobody's account", async ({
  school,
  page: head,
  newDevice,
}) => {
  const provider = await startProvider();
  try {
    const server = school.serve({
      PIPSUM_OIDC_ISSUER: provider.issuer,
      PIPSUM_OIDC_CLIENT_ID: "pipsum",
      PIPSUM_OIDC_CLIENT_SECRET: SECRET,
      PIPSUM_OIDC_NAME: "County",
    });
    await head.goto(origin + (await server.printed(/\/sign-up\/\S+/)));
    await head.getByLabel("Your name").fill("The Head");
    await head.getByLabel("E-mail address").fill("head@school.example");
    await head.getByLabel("Password", { exact: true }).fill("purple otter ladder");
    await head.getByRole("button", { name: "Make my account" }).click();
    await expect(head).toHaveURL(FIRST_PAGE);

    const pupil = await newDevice();
    await pupil.goto(`${origin}/sign-in`);
    await continueAs(pupil, "impostor");
    await expect(pupil.getByText("has not confirmed its e-mail address")).toBeVisible();
    await expectAccessible(pupil);
    await pupil.goto(`${origin}/teach`);
    await expect(pupil).toHaveURL(`${origin}/sign-in`);

    const laptop = await newDevice();
    await laptop.goto(`${origin}/sign-in`);
    await continueAs(laptop, "head");
    await expect(laptop).toHaveURL(FIRST_PAGE);
    await laptop.getByRole("link", { name: "School" }).click();
    await laptop.getByLabel("Their e-mail address").fill("nia@school.example");
    await laptop.getByRole("button", { name: "Make an invitation" }).click();

    const nia = await newDevice();
    await nia.goto(await laptop.getByRole("textbox", { name: "Invitation for" }).inputValue());
    await continueAs(nia, "newcomer");
    await expect(nia).toHaveURL(FIRST_PAGE);
    await nia.getByRole("link", { name: "Account" }).click();
    await expect(nia.getByText("You sign in as nia@school.example.")).toBeVisible();
    await expect(nia.getByLabel("Your name")).toHaveValue("Nia Newcomer");

    await head.goto(`${origin}/teach/account`);
    const ways = head.getByRole("region", { name: "Other ways to sign in" });
    await hydrated(ways.getByRole("button"));
    await ways.getByRole("button", { name: "Disconnect County" }).click();
    await ways.getByLabel("Present password").fill("purple otter ladder");
    await continueAs(head, "spare", "Connect County");
    await expect(head.getByText("County is connected.")).toBeVisible();
    expect(server.output()).not.toMatch(/school\.example|Newcomer|The Head|purple otter|client secret/);
  } finally {
    provider.stop();
  }
});
