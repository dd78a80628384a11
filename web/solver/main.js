// The worker in which a puzzle is solved, so that the page never waits. See js/levels/solver.js.
import { connect } from "../js/levels/calls.js";

addEventListener("message", ({ data: { code, task } }) =>
  connect(code)
    .then(({ ask }) =>
      task.level ? ask("solve_level", task.level) : ask("solve_replay", task.replay, task.shipped),
    )
    .then((solution) => postMessage(solution), reportError),
);
