import { text } from "../../text/text.ts";

export const gram = text("Gram matrix");
export const firstOnly = text("The first {0} are shown.");
