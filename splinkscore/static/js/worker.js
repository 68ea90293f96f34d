/* The service worker. `/sw.js` sets `self.SHELL` and `self.VERSION`, then loads this. */

const SHELL_CACHE = `shell-${self.VERSION}`;
const OFFLINE = "/offline/";
const PAD = /^\/matches\/\w+\/pad\/$/;
const PATIENCE = 4000;
const MOST_PADS = 24;
const ANY = { ignoreVary: true };

self.addEventListener("install", (event) => {
  event.waitUntil(caches.open(SHELL_CACHE).then((cache) => cache.addAll(self.SHELL)));
  self.skipWaiting();
});

self.addEventListener("activate", (event) => {
  // The last version stays too: stored pads still name its files.
  const tidy = async () => {
    const shells = (await caches.keys()).filter((name) => name.startsWith("shell-"));
    await Promise.all(shells.slice(0, -2).map((name) => caches.delete(name)));
    await self.clients.claim();
  };
  event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (PAD.test(pathname) && request.mode === "navigate") event.respondWith(pad(request, pathname));
  else if (request.mode === "navigate") event.respondWith(fetch(request).catch(offline));
  else if (pathname.startsWith("/static/") || self.SHELL.includes(pathname)) {
    event.respondWith(file(request));
  }
});

async function file(request) {
  const current = await (await caches.open(SHELL_CACHE)).match(request, ANY);
  return current ?? (await caches.match(request, ANY)) ?? fetch(request);
}

async function offline() {
  return (await caches.open(SHELL_CACHE)).match(OFFLINE, ANY);
}

/** The server's page if it comes in time; bad Wi-Fi more often hangs than fails. */
async function pad(request, address) {
  const cache = await caches.open("pads");
  const stored = await cache.match(address, ANY);
  const late = new Promise((resolve) => stored && setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fetch(request), late]).catch(() => undefined);
  if (response?.ok) {
    await cache.put(address, response.clone());
    for (const old of (await cache.keys()).slice(0, -MOST_PADS)) await cache.delete(old, ANY);
  }
  // A club's pad is not found once this device has lost the club, and must not open offline either.
  if (response?.status === 404) await cache.delete(address, ANY);
  if (response && !(stored && response.status >= 500)) return response;
  if (!stored) return offline();
  const marked = (await stored.text()).replace("<html ", "<html data-stored ");
  return new Response(marked, { headers: stored.headers });
}
