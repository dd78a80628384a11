// A seeded monkey that uses the page at random.

/** Runs in the page. Gives `count` inputs, and returns the modes and states that it met. */
export async function monkey({ seed, count }) {
  const game = await import("./js/game.js");
  const clock = globalThis.testClock;
  const random = (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
  const pick = (choices) => choices[random(choices.length)];
  const met = new Set();
  game.on("view", () =>
    met.add(`${game.view.mode} ${game.view.state}`).add(game.view.watching ? "replay" : "game"),
  );

  const STEERING = [
    "KeyW",
    "KeyA",
    "KeyS",
    "KeyD",
    "ArrowUp",
    "ArrowLeft",
    "ArrowDown",
    "ArrowRight",
  ];
  const OTHERS = [
    "Space",
    "Enter",
    "Escape",
    "KeyP",
    "KeyR",
    "KeyO",
    "KeyC",
    "KeyM",
    "Minus",
    "Equal",
    "Comma",
    "Period",
    "KeyQ",
  ];
  // These leave the page, or need a server or a real click; the language has a test of its own.
  const SPARED = ".file *, #export, #save-replay, #do-fullscreen, #do-room, #mode-room, [id^=copy], form *, #language";

  const key = (type, code) =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent(type, { code, bubbles: true, cancelable: true }),
    );
  const point = (type) => {
    const place = {
      pointerId: random(2),
      clientX: random(innerWidth),
      clientY: random(innerHeight),
      bubbles: true,
    };
    pick([...document.querySelectorAll("#board, .pad button")]).dispatchEvent(
      new PointerEvent(type, place),
    );
  };

  async function useControl() {
    const within = document.querySelector("dialog[open]") ?? document.querySelector("#game");
    const controls = [...within.querySelectorAll("button, select, input")];
    const control = pick(
      controls.filter((candidate) => !candidate.matches(SPARED) && candidate.checkVisibility()),
    );
    if (control.matches("select")) {
      control.selectedIndex = random(control.length);
      control.dispatchEvent(new Event("change"));
    } else if (control.type === "range") {
      control.value = random(Number(control.max) + 1);
      control.dispatchEvent(new Event("input"));
    } else {
      control.click();
    }
    await new Promise((resolve) => setTimeout(resolve)); // a panel may open
  }

  // Each with its share of a thousand.
  const DEEDS = [
    [435, () => key("keydown", pick(STEERING))],
    [200, () => key("keyup", pick(STEERING))],
    [
      320,
      () =>
        point(pick(["pointerdown", "pointermove", "pointermove", "pointerup", "pointercancel"])),
    ],
    [14, () => key("keydown", pick(OTHERS))],
    [2, () => dispatchEvent(new Event(pick(["blur", "pagehide", "resize"])))],
    [1, () => clock.skip(5000)],
    [3, useControl],
    [25, () => clock.run(random(600), 1)],
  ].flatMap(([share, deed]) => Array(share).fill(deed));

  for (let input = 0; input < count; input++) {
    const dialog = document.querySelector("dialog[open]");
    if (!dialog) {
      clock.skip(random(30));
      await pick(DEEDS)();
    } else if (random(5) === 0) {
      dialog.close();
    } else {
      await useControl();
    }
  }
  return [...met];
}
