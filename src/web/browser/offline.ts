/** Once the page is up, the service worker fetches the parts that load on demand, and serves all of it from then on. */
export function cacheForOffline(): void {
  addEventListener("load", () => {
    // Where there is no service worker, as on plain HTTP, the page works all the same while online.
    navigator.serviceWorker?.register("./sw.js").catch(() => undefined);
  });
}
