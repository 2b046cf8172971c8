// The engine's refusals name the API's options. On the page they name the controls that the person sees.
import { messages } from "../engine/facts.generated.ts";
import { type Options, optionTable } from "../engine/options.ts";
import { LabError, text, type Value } from "../text/text.ts";

const conflict = text("“{0}” and “{1}” do not go together as they are set. Change one of them.");
const twoClassesOnly = text("“{0}”, as it is set, needs exactly two classes. Change it.");
const misfit = text("“{0}” does not fit these points. Change it under “All options”.");
const frozenStart = text("If a score of 0 is correct, weights of 0 never move. Change “{0}” or “{1}”.");
const overflow = text(
  "The numbers are too large to score. Make them smaller, or tick “{0}” under “All options”.",
);

const controlOf = (name: Value): Value => optionTable[name as keyof Options]?.label ?? name;

/** Any other error is returned as it is. */
export function namingControls(error: unknown): unknown {
  if (!(error instanceof LabError)) return error;
  const [option, other] = error.values;
  switch (error.text) {
    case messages.conflict:
      return Object.hasOwn(optionTable, String(other))
        ? new LabError(conflict, controlOf(option), controlOf(other))
        : new LabError(twoClassesOnly, controlOf(option));
    case messages.badOption:
      return new LabError(misfit, controlOf(option));
    case messages.frozenStart:
      return new LabError(frozenStart, controlOf("start"), controlOf("tie"));
    case messages.overflow:
      return new LabError(overflow, controlOf("standardize"));
    default:
      return error;
  }
}
