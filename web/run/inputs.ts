import type { Options } from "../engine/options.ts";

/** Of options or a model: no terms, kernel or hidden units come between the columns and the weights. */
export const weighsColumns = ({
  features,
  kernel,
  units,
}: Pick<Options, "features" | "kernel" | "units">): boolean => !features && !kernel && !units;
