// Pages of other sites, which embed a figure.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { listen } from "./server.js";

const root = join(import.meta.dirname, "../../..");
export const scriptFile = join(root, "dist/farrier.embed.js");
const [, documentedPolicy] = /Content-Security-Policy: (.*)/.exec(
  readFileSync(join(root, "docs/embedding.md"), "utf8"),
);

export const figure = (seed = 1) =>
  `<farrier-means means="100" weak-signals="0" sigma="known" seed="${seed}"></farrier-means>`;
export const scriptTag = (src) => `<script src="${src}" defer></script>`;

const servers = [];

export async function serve(listener) {
  servers.push(await listen(listener));
  return servers.at(-1).origin;
}

export function closeHosts() {
  for (const { close } of servers.splice(0)) close();
}

/** A page on an origin other than the script's, under the policy that the guide gives, less any part of it. */
export function hostPage(baseURL, body, without = "") {
  const policy = documentedPolicy
    .replace("https://example.org", new URL(baseURL).origin)
    .replace(without, "");
  return serve((_, response) => {
    response.writeHead(200, { "content-type": "text/html", "content-security-policy": policy });
    response.end(`<!doctype html>${body}`);
  });
}

export function savedPage(folder) {
  mkdirSync(folder, { recursive: true });
  copyFileSync(scriptFile, join(folder, "farrier.embed.js"));
  writeFileSync(join(folder, "notes.html"), `<!doctype html>${scriptTag("farrier.embed.js")}${figure()}`);
  return pathToFileURL(join(folder, "notes.html")).href;
}
