import { badValue } from "../engine/words.ts";
import { attributeNames } from "../scene/attributes.ts";
import { LabError, quote } from "../text/text.ts";
import { applySettings, settingsOf } from "./cueing.ts";
import { keepUsedKeys } from "./keys.ts";
import { reflect } from "./properties.ts";
import { ProseElement } from "./prose.ts";
import { markCue, setScrolled } from "./scrolling.ts";

const attributes = ["for", "when", ...attributeNames];

/** Text that applies its attributes to a figure, when it is clicked or scrolled to. */
export class PerceptronCue extends ProseElement {
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares this class, its styles included, when asked this
    return [...super.observedAttributes, ...attributes];
  }

  constructor() {
    super();
    this.addEventListener("click", () => this.#isButton && applySettings(settingsOf(this), this));
    this.addEventListener("keydown", (event) => {
      if (!this.#isButton || event.target !== this || (event.key !== "Enter" && event.key !== " ")) return;
      event.preventDefault();
      this.click();
    });
    keepUsedKeys(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    setScrolled(this, false);
  }

  get #when(): string {
    return this.getAttribute("when") || "click";
  }

  get #isButton(): boolean {
    return !!this.figure && this.#when !== "scroll";
  }

  protected override check(): void {
    if (this.#when !== "click" && this.#when !== "scroll")
      throw new LabError(badValue, "when", quote(this.#when), "click, scroll");
  }

  protected override updated(): void {
    super.updated();
    setScrolled(this, !!this.figure && !this.#isButton);
    for (const [name, value] of Object.entries({ role: "button", tabindex: "0" })) {
      if (this.#isButton) this.setAttribute(name, value);
      else if (this.getAttribute(name) === value) this.removeAttribute(name);
    }
  }

  protected override follow(): void {
    if (this.#when !== "scroll") markCue(this, this.figure?.store.shared.cue === this);
  }
}

reflect(PerceptronCue.prototype, attributes);
