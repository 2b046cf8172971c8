import { text } from "./text.ts";

export const notFetched = text(
  "That part of the page could not be loaded. Check the connection and try again.",
);
