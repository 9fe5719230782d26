import { expect, test } from "vitest";
import { parseProviders } from "./providers";

const client = (name) => ({ [`PIPSUM_${name}_CLIENT_ID`]: "id", [`PIPSUM_${name}_CLIENT_SECRET`]: "hush" });
const tenant = "0a1b2c3d-0000-1111-2222-333344445555";

test("all three providers can be set at once", () => {
  const providers = parseProviders({
    ...{ ...client("GOOGLE"), ...client("MICROSOFT"), ...client("OIDC") },
    PIPSUM_MICROSOFT_TENANT_ID: tenant,
    PIPSUM_OIDC_ISSUER: "https://login.school.example/staff/.well-known/openid-configuration",
  });
  expect(providers.map(({ name, issuer }) => [name, issuer])).toEqual([
    ["Google", "https://accounts.google.com"],
    ["Microsoft", `https://login.microsoftonline.com/${tenant}/v2.0`],
    ["login.school.example", "https://login.school.example/staff"],
  ]);
});

test.each([
  [{ PIPSUM_GOOGLE_CLIENT_ID: "id" }, "PIPSUM_GOOGLE_CLIENT_SECRET"],
  [{ ...client("MICROSOFT"), PIPSUM_MICROSOFT_TENANT_ID: "common" }, "PIPSUM_MICROSOFT_TENANT_ID"],
  [{ ...client("OIDC"), PIPSUM_OIDC_ISSUER: "http://login.school.example" }, "PIPSUM_OIDC_ISSUER"],
  [{ ...client("OIDC"), PIPSUM_OIDC_ISSUER: "login" }, "PIPSUM_OIDC_ISSUER"],
])("%j is refused, naming %s", (variables, name) => {
  expect(() => parseProviders(variables)).toThrow(name);
});
