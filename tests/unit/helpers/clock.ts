import { vi } from "vitest";

/** Has every chance to pause taken, however fast the machine is. */
export function hurryClock() {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (now += 10));
}
