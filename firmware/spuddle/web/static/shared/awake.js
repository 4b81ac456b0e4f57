// Keeps the screen from sleeping while the page shows. Browsers allow it only over HTTPS.

export function stayAwake() {
  let held = false;

  async function hold() {
    if (held || document.hidden || !navigator.wakeLock) return;
    held = true;
    try {
      const lock = await navigator.wakeLock.request("screen");
      lock.onrelease = () => { held = false; };
    } catch {
      held = false; // a low battery, or Safari waiting for a tap
    }
  }

  document.addEventListener("visibilitychange", hold); // hiding the page lets the lock go
  document.addEventListener("click", hold);
  hold();
}
