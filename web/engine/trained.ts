import type { sources } from "./facts.generated.ts";
import type { Label } from "./labels.ts";
import type { Model } from "./model.ts";

/** A model, with where it came from. `status`, `updates` and `epochs` are the loop's, whatever the source. */
export interface Trained<Kind extends Label = Label> extends Model<Kind> {
  source: (typeof sources)[number];
  /** When the source is `"best"`: whether it is certain that no line makes fewer errors. */
  proven?: boolean;
  /** The loop's own weights, when the model is another. With a kernel they have their own support rows. */
  last?: Pick<Model, "weights" | "bias" | "errors" | "supportRows">;
}
