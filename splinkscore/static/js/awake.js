/** Keeps the screen on, where the browser allows it: on HTTPS and localhost. */
export function stayAwake() {
  // The lock is lost whenever the page is hidden.
  const request = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", request);
  request();
}
