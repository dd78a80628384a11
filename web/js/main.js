// Where the page begins.
import { start } from "./start.js";

start().catch((error) => {
  // The catalogue may be what is missing, so this one message is not in it.
  document.body.textContent = `Ouro could not start. Reload the page to try again. (${error})`;
});
