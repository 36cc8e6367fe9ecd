import { signal } from "@preact/signals";

/** Set once a new version has been downloaded. Calling it switches to that version. */
export const update = signal<(() => void) | undefined>(undefined);

/** Whether the whole site has been downloaded and kept. */
export const worksOffline = signal(false);

/** Starts the service worker, which keeps the site for use offline. Without one, the page still works online. */
export async function keepOffline(): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  workers?.ready.then(() => (worksOffline.value = true));
  const registration = await workers?.register("./sw.js").catch(() => undefined);
  if (!workers || !registration) return;
  const offer = () => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    update.value = () => waiting.postMessage("take over");
    // The old version's files go when the new one takes over, so every tab must reload.
    workers.oncontrollerchange = () => location.reload();
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}
