import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

export const builtSite = join(import.meta.dirname, "../../../build/site");

const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Listens on a port that the system picks, so that several checkouts can test at once. */
export async function listen(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}

/** Serves a folder as the plainest static host would: from a sub-folder, with no special headers but those given. */
export async function serveFolder(folder: string, headers = {}) {
  const base = "/some/folder/";
  let reachable = true;
  const setReachable = (value: boolean) => {
    reachable = value;
  };
  const { origin, close } = await listen(async (request, response) => {
    if (!reachable) return void request.destroy();
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const file = pathname.slice(base.length) || "index.html";
    const body = pathname.startsWith(base) && (await readFile(join(folder, file)).catch(() => false));
    if (!body) response.writeHead(404).end("Not found");
    else
      response
        .writeHead(200, { ...headers, "content-type": types[extname(file)] ?? "application/octet-stream" })
        .end(body);
  });
  return { url: origin + base, close, setReachable };
}
