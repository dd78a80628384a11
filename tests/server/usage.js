// What a running program has used, as Linux tells it.
import { readFileSync } from "node:fs";

const MS_PER_TICK = 10;

/** `kind` is a line of its status, such as VmRSS for what is resident or VmHWM for the peak of that. */
export function memoryKiB(pid, kind) {
  return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(`${kind}:\\s*(\\d+)`)[1]);
}

export function processorMs(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15);
  return MS_PER_TICK * (Number(user) + Number(system));
}
