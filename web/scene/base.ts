import type { Say } from "../text/text.ts";
import { readPoints, sourceAttributes, withDeclaredClasses } from "./attributes.ts";
import { withTranslatedNames } from "./example-names.ts";
import { preset } from "./presets.ts";
import { withNewData } from "./rows.ts";
import { emptyScene, type Scene } from "./scene.ts";

/**
 * The scene that the source attributes give, before any setting is applied.
 * `linked` is what the `scene` attribute has been unpacked to, if there is one.
 */
export function readBase(textOf: (attribute: string) => string | null, say: Say, linked?: Scene): Scene {
  const [, name, points, classes] = sourceAttributes.map(textOf);
  const base = linked ?? (name || points === null ? preset(name?.trim() || "welcome") : emptyScene);
  const own = withTranslatedNames(base, say);
  const data = points === null ? own.data : readPoints(points);
  if (classes?.trim()) return withNewData(own, withDeclaredClasses(data, classes));
  return points === null ? own : withNewData(own, data);
}
