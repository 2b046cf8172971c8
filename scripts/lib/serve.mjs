import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a folder on loopback, on the first free port from `port` up; 0 takes any.
 * @param {string} folder @param {number} [port]
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(folder, port = 0) {
  const server = createServer(sirv(folder, { dev: true, gzip: true }));
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "EADDRINUSE") return serve(folder, port + 1);
    throw error;
  }
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}/`, close: () => server.close().closeAllConnections() };
}
