// A display and a clock for the page that move only when a test says so.

const SHIFT_MS = Date.UTC(2027, 0, 2, 12) - Date.now();

/** A script for the page. Its date is then the same in every run, and so are the daily games. */
export const FIX_DATE = `{ const { now } = Date; Date.now = () => now() + ${SHIFT_MS}; }`;

/** Runs in the page, before its scripts. */
export function installClock() {
  let now = 0;
  let waiting = [];
  const realFrame = requestAnimationFrame.bind(globalThis);
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  globalThis.testClock = {
    /** How many frames the page has asked for and not yet had. */
    waiting: () => waiting.length,
    /** Lets time pass with no frame, as when the machine sleeps. */
    skip: (ms) => void (now += ms),
    /** Lets the browser lay the page out and report new sizes, then draws. */
    async settle() {
      await new Promise((resolve) => realFrame(() => realFrame(resolve)));
      this.run(0);
    },
    run(ms, hertz = 20) {
      const frames = Math.max(1, Math.round((ms * hertz) / 1000));
      for (let frame = 0; frame < frames; frame++) {
        now += ms / frames;
        const due = waiting;
        waiting = [];
        due.forEach((callback) => callback(now));
      }
    },
  };
}
