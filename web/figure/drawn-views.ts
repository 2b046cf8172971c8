import type { ViewEntry } from "../views/list.ts";
import type { DrawnView } from "./standalone.ts";

/** Loads these views, and gives those that can be pictured. */
export async function drawnViews(views: ViewEntry[]): Promise<DrawnView[]> {
  const modules = await Promise.all(views.map((view) => view.load()));
  return modules.flatMap(({ drawing }, index) => (drawing ? { ...views[index], drawing } : []));
}
