// The page's side of service-worker.js. Where a browser refuses any of this, as over plain HTTP or
// with storage blocked, the page works online only.

/** @type {(value?: unknown) => void} */
let releaseLock = () => {};

/** Keeps an update from deleting this version's cache while the page still has files to read. */
export async function lockVersion() {
  const released = new Promise((resolve) => (releaseLock = resolve));
  const cacheName = `ferrocade ${new URL(".", import.meta.url)}`;
  try {
    await navigator.locks.request(cacheName, { mode: "shared" }, () => released);
  } catch {}
}

/** To be called once every file has been downloaded, so that the worker finds them in the HTTP cache. */
export async function enableOfflinePlay() {
  releaseLock();
  document.body.classList.add("downloaded");
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    // Registering again does not look for a new worker, and a browser may put off its own check.
    if (!registration.installing) await registration.update();
  } catch {}
}
