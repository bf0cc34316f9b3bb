// Takes a page offline, and makes a site's next version.
import { readSite } from "./host.js";

/** The service worker asks the host for a newer page, and the browser for a newer worker. */
export const OFFLINE = { expected: /(\/|(index\.html|service-worker\.js)(\?.*)?): net::ERR_(INTERNET_DISCONNECTED|CONNECTION)/ };

/** Leaves nothing but the service worker to answer. */
export async function goOffline(context, host, game) {
  await (await context.newCDPSession(game.page)).send("Network.clearBrowserCache");
  await context.setOffline(true);
  host.stop();
}

/** The site as another build would make it. Its page and its bridge modules each say so. */
export function nextVersion() {
  const rename = (text) => text.replace(/game-[0-9a-f]{8}/g, "game-next");
  const site = new Map([...readSite()].map(([path, bytes]) => [rename(path), bytes]));
  for (const [path, bytes] of site) {
    if (path.endsWith("/mirror.js")) site.set(path, `${bytes}\nwindow.nextBridge = true;`);
    else if (/^(index\.html|service-worker\.js)$/.test(path)) site.set(path, rename(String(bytes)));
  }
  return site;
}
