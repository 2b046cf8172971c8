// The entry of start.js. A page opened from file:// can load no module, so there it takes the one-file form.
const script = document.createElement("script");
Object.assign(
  script,
  location.protocol === "file:" ? { src: "lab.js" } : { src: "module/page.js", type: "module" },
);
document.head.append(script);
