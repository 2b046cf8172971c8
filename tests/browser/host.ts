import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { gzippedSize, site } from "../../scripts/lib/site.mjs";

export const script = '<script src="/sub/path/perceptron-lab.js" defer></script>';

/** Serves the built site under /sub/path/, and any pages that a test posts. */
export async function startHost() {
  const files = sirv(site, { dev: true });
  const pages = new Map();
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const page = pages.get(request.url);
    if (page)
      return response
        .writeHead(200, { "content-type": "text/html; charset=utf-8", ...page.headers })
        .end(page.html);
    if (request.url === "/favicon.ico") return response.writeHead(204).end();
    request.url = request.url.startsWith("/sub/path/") ? request.url.slice("/sub/path".length) : "/none";
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    requests,
    site: `${origin}/sub/path/`,
    post(body, headers = {}) {
      const path = `/post-${pages.size}.html`;
      pages.set(path, {
        headers,
        html: `<!doctype html><html lang="en"><title>Post</title><meta name="viewport" content="width=device-width">${body}`,
      });
      return origin + path;
    },
    close: () => server.close().closeAllConnections(),
  };
}

export const moduleScript = '<script type="module" src="/sub/path/module/element.js"></script>';

/** The site's files that were asked for since the last call. */
export const fetchedFrom = (host) =>
  host.requests
    .splice(0)
    .filter((path) => path.includes("/sub/path/"))
    .map((path) => path.split("/sub/path/")[1] || "index.html");

export const bytesOf = (files) => files.reduce((sum, file) => sum + gzippedSize(file), 0);
