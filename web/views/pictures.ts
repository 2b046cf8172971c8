import { once } from "../run/once.ts";
import { imageSide } from "../scene/pixels.ts";
import type { Scene } from "../scene/scene.ts";

/** Whether the rows are the pixels of square pictures. */
export const hasPictures = ({ data }: Scene): boolean => once(data, "has pictures", () => !!imageSide(data));
