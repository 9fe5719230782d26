import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { HOST, runProgram } from "../server";

/** Runs deploy/nginx.conf on loopback, with only its ports and paths changed. Plain http takes the next port. */
export async function startNginx(folder: string, port: number, serverPorts: number[]) {
  const inFolder = (name: string) => path.join(folder, name);
  execFileSync(
    "openssl",
    `req -x509 -newkey rsa:2048 -nodes -subj /CN=${HOST} -keyout privkey.pem -out fullchain.pem`.split(" "),
    { cwd: folder, stdio: "ignore" },
  );
  const example = fs
    .readFileSync(path.join(import.meta.dirname, "../../deploy/nginx.conf"), "utf8")
    .replace(/server-(\d):3000/g, (_, number) => `127.0.0.1:${serverPorts[number - 1]}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("listen 80", `listen 127.0.0.1:${port + 1}`)
    .replace(/\/etc\/ssl\/pipsum|\/var\/log\/nginx/g, folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${use};`,
  );
  fs.writeFileSync(
    inFolder("nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {} http { ${temporary.join(" ")}\n${example} }`,
  );
  const PATH = `${process.env.PATH}${path.delimiter}/usr/sbin`;
  const nginx = runProgram("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { PATH });
  const redirect = () =>
    fetch(`http://127.0.0.1:${port + 1}`, { redirect: "manual" }).then(({ status }) => status, nginx.output);
  await expect.poll(redirect).toBe(301);
  return { stop: nginx.stop, accessLog: () => fs.readFileSync(inFolder("pipsum.log"), "utf8") };
}
