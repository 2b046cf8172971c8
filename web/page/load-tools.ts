import type { Tools } from "./tools.ts";

let loading: Promise<Tools> | undefined;

/** By a classic script, since import() fails on a page opened from file://. */
export function loadTools(): Promise<Tools> {
  loading ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: "tools.js" });
    script.addEventListener("tools", (event) => resolve((event as CustomEvent<Tools>).detail));
    script.addEventListener("error", (event) => {
      loading = undefined;
      reject(event);
    });
    document.head.append(script);
  });
  return loading;
}
