// A display and a clock for the page that move only when a test says so, and the end of chance.

const SHIFT_MS = Date.UTC(2027, 0, 2, 12) - Date.now();

/** A script for the page. Its date is then the same in every run, and so are the daily games. */
export const FIX_DATE = `{ const { now } = Date; Date.now = () => now() + ${SHIFT_MS}; }`;

/** A script for the page. A game that is given no seed then has the same board in every run. */
export const FIX_SEED = "crypto.getRandomValues = (words) => words.fill(words instanceof BigUint64Array ? 1n : 1);";

/** Runs in a page that plays in real time. No frame then seems late enough to pause the game. */
export function hideStalls() {
  const realNow = performance.now.bind(performance);
  let [read, now] = [0, 0];
  performance.now = () => {
    const before = read;
    read = realNow();
    return (now += Math.min(read - before, 250));
  };
}

/** Runs in the page, before its scripts. */
export function installClock() {
  let now = 0;
  let waiting = [];
  const realFrame = requestAnimationFrame.bind(globalThis);
  const sizes = () =>
    JSON.stringify([...document.querySelectorAll("#board, #stage, #board-room")].map((part) => [part.offsetWidth, part.offsetHeight]));
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  globalThis.testClock = {
    /** How many frames the page has asked for and not yet had. */
    waiting: () => waiting.length,
    /** Lets time pass with no frame, as when the machine sleeps. */
    skip: (ms) => void (now += ms),
    /** Lets the browser report new sizes and closed dialogs, and draws, until that changes no size. */
    async settle() {
      for (let reported; reported !== sizes(); ) {
        await new Promise((resolve) => realFrame(() => realFrame(resolve)));
        reported = sizes();
        this.run(0);
        this.run(0); // a new size is measured in one frame, and drawn in the next
      }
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
