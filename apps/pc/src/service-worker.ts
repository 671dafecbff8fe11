export {};

/** Put in by `tools/build/offline.ts`. */
declare const BUILD: { readonly version: string; readonly files: string[] };

interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const FAMILY = `pc2005 ${new URL('.', location.href).pathname} `;
const openCache = (): Promise<Cache> => caches.open(FAMILY + BUILD.version);
const on = (type: string, listener: (event: WorkerEvent) => void): void =>
  addEventListener(type, listener as EventListener);

on('install', (event) => event.waitUntil(openCache().then((cache) => cache.addAll(BUILD.files))));

// A new version waits until the old one's tabs are closed, so their files are never taken from under them.
on('activate', (event) => {
  const isOld = (name: string): boolean => name.startsWith(FAMILY) && name !== FAMILY + BUILD.version;
  event.waitUntil(
    caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))),
  );
  event.waitUntil((self as unknown as { clients: { claim(): Promise<void> } }).clients.claim());
});

on('fetch', (event) => {
  const { request } = event;
  const page = async (): Promise<Response> => (await (await openCache()).match('./')) ?? Response.error();
  const file = async (): Promise<Response> =>
    (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
  event.respondWith(request.mode === 'navigate' ? fetch(request).catch(page) : file());
});
