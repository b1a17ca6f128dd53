// Keeps the screen on for someone playing with a pad, whom the system takes to be idle.

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;

/**
 * A browser takes the lock back from a hidden page. That pauses, so resuming asks for it again.
 * @param {boolean} isWanted
 */
export function keepScreenOn(isWanted) {
  if (isWanted) {
    // It may be missing or refused, and play goes on without it.
    lock ??= navigator.wakeLock?.request("screen").catch(() => {});
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}
