// The model answers to the steps of "Build your own Snake". They are no part of the site's files, so
// that a class server can hold back those that would give an assignment away. On a static host,
// the same address is a plain file.
import { addressOf } from "../../js/assets.js";

/** Those that this reader may have, by the step's name. Offline there are none. @returns {Promise<Record<string, string>>} */
export const loadModels = () =>
  fetch(addressOf("api/models"), { cache: "no-store", signal: AbortSignal.timeout?.(5000) })
    .then(async (response) => (await response.json()).models ?? {})
    .catch(() => ({}));
