import { html, type TemplateResult } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { repeat } from "lit/directives/repeat.js";
import { paintInto } from "../../controls/pixels.ts";
import { withShownBias } from "../../explain/start.ts";
import type { Palette } from "../../marks/marks.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import { setWeights } from "../../store/hand.ts";
import type { Store } from "../../store/store.ts";
import { canDragWeights } from "../editing.ts";
import { type Drawing, type Panel, sideSize } from "../view.ts";
import { describe } from "./description.ts";
import { byInfluence, type Diagram, diagramOf, type Unfolding } from "./diagram.ts";
import { WeightFields } from "./fields.ts";
import { type Column, heightOf, type Layout, layoutOf } from "./layout.ts";
import { type Pass, passIn, passQuestions } from "./numbers.ts";
import { neuronPicture } from "./picture.ts";
import * as words from "./words.ts";

export { default as styles } from "./style.css";

function placeControls(root: HTMLElement, layout: Layout): void {
  const place = (selector: string, { x, half }: Column, ys: number[]) =>
    root.querySelectorAll<HTMLElement>(selector).forEach(({ style }, line) => {
      Object.assign(style, { left: `${x - half}px`, top: `${ys[line]}px`, width: `${2 * half}px` });
    });
  const { names, inputs, weights, sums } = layout;
  const [left, right] = [names.x - names.room, inputs.x + inputs.half];
  root.style.setProperty("--weight-height", `${2 * layout.weightRadius}px`);
  place(".weight", weights, layout.wireYs);
  place(".other-inputs", { x: (left + right) / 2, half: (right - left) / 2 }, [layout.foldY]);
  place(".sum", sums, layout.sumYs);
  place(".other-classes", sums, [layout.foldedSumsY]);
}

const leastWidth = 320;

/** As a figure of its own, the neuron is scaled to its room. `height` is what that room is by default. */
function fitInto(room: HTMLElement, box: HTMLElement, diagram: Diagram, height: number): void {
  room.style.setProperty("--own-height", `min(${height}px, ${(100 * height) / leastWidth}cqw)`);
  const zoom = Math.min(room.clientWidth / leastWidth, room.clientHeight / heightOf(diagram));
  box.style.zoom = String(zoom || 1);
}

class NeuronPanel implements Panel {
  readonly asks = passQuestions;
  readonly #store: Store;
  readonly #fields: WeightFields;
  #unfolding: Unfolding = {};
  #wasByHand = false;
  #firstHeight?: number;
  /** What was last drawn. It stays while a large set's next run opens, so that a drag keeps its field. */
  #shown?: { data: object; pass?: Pass; diagram: Diagram; canSet: boolean };

  constructor(store: Store) {
    this.#store = store;
    this.#fields = new WeightFields(store);
  }

  #look(snapshot: Snapshot) {
    const { scene, run } = snapshot;
    const pass = passIn(snapshot);
    if (this.#wasByHand && !run.isByHand) this.#unfolding = {};
    this.#wasByHand = run.isByHand;
    if (this.#shown?.data !== scene.data) this.#unfolding = {};
    else if (!pass && run.isByHand && !run.hasFailed) return this.#shown;
    const diagram = diagramOf(snapshot, pass, this.#unfolding);
    this.#shown = {
      data: scene.data,
      pass,
      diagram,
      canSet: !!pass && canDragWeights(this.#store, snapshot),
    };
    return this.#shown;
  }

  template(snapshot: Snapshot): TemplateResult {
    const { say } = snapshot;
    const { pass, diagram, canSet } = this.#look(snapshot);
    return html`<div part="neuron" class="neuron" role="group" aria-label=${say(words.title)}>
      <canvas data-view="neuron" role="img" aria-label=${describe(diagram, say)} .style=${`height:${heightOf(diagram)}px`}></canvas>
      ${pass && canSet ? this.#weightFields(pass, diagram) : ""}${pass ? this.#choosers(pass, diagram) : ""}
    </div>`;
  }

  #weightFields(pass: Pass, { wires, output }: Diagram): unknown {
    const store = this.#store;
    // Edits go into a copy, since several may come before the next frame.
    const weights = pass.weights.map((row) => withShownBias(store.scene, row));
    const set = (term: number) => (value: number, gesture: object) => {
      // The point, the class and the inputs on show stay, so that nothing moves under the hand.
      this.#unfolding = { output, terms: wires.filter(({ isBias }) => !isBias).map((wire) => wire.term) };
      weights[output][term] = value;
      setWeights(
        store,
        weights.map((row) => withShownBias(store.scene, row)),
        gesture,
      );
      store.set({ focusedRow: pass.row });
    };
    return repeat(
      wires,
      ({ term }) => term,
      ({ term, name, isThreshold }) =>
        this.#fields.template({
          term,
          label: isThreshold ? name : store.say(words.weightOf, name),
          weights: weights[output],
          set: set(term),
        }),
    );
  }

  #choosers(pass: Pass, { wires, folded, sums, foldedSums, output }: Diagram): TemplateResult {
    const { say, redraw } = this.#store;
    const button = (className: string, label: string, choose: () => Unfolding, isPressed?: boolean) => {
      const click = () => {
        this.#unfolding = { ...this.#unfolding, ...choose() };
        redraw();
      };
      return html`<button class=${className} aria-label=${label} title=${label} aria-pressed=${ifDefined(isPressed)} @click=${click}></button>`;
    };
    const nextInputs = () => {
      const order = byInfluence(pass, output);
      const shown = wires.filter(({ isBias }) => !isBias).map(({ term }) => order.indexOf(term));
      const from = (Math.max(...shown) + 1) % order.length;
      const start = Math.min(from, order.length - shown.length);
      return { terms: order.slice(start, start + shown.length) };
    };
    const nextClass = () => ({ output: (output + 1) % pass.scores.length });
    const sumButton = (sum: Diagram["sums"][0]) =>
      button(
        "sum",
        say(words.weightsOfClass, sum.name),
        () => ({ output: sum.output }),
        sum.output === output,
      );
    return html`${folded ? button("other-inputs", say(words.otherInputs), nextInputs) : ""}
      ${sums.length > 1 ? sums.map(sumButton) : ""}
      ${foldedSums > 0 ? button("other-classes", say(words.otherClasses), nextClass) : ""}`;
  }

  paint(root: HTMLElement, { say }: Snapshot, palette: Palette): void {
    const box = root.querySelector<HTMLElement>(".neuron");
    if (!box || !this.#shown) return;
    const { diagram, canSet } = this.#shown;
    const { flow, phase } = diagram.isVisit ? this.#store.player : atRest;
    const room = box.closest<HTMLElement>(".alone .content");
    this.#firstHeight ??= heightOf(diagram);
    if (room) fitInto(room, box, diagram, this.#firstHeight);
    paintInto(box.querySelector("canvas"), palette, ({ width }) => {
      const layout = layoutOf(diagram, width);
      placeControls(box, layout);
      return neuronPicture({ diagram, layout, palette, say, flow, phase, invitesDrag: canSet });
    });
  }
}

const atRest = { flow: 1, phase: 1 };

export const createPanel = (store: Store): Panel => new NeuronPanel(store);

export const drawing: Drawing = {
  asks: passQuestions,
  draw(snapshot, { palette }) {
    const diagram = diagramOf(snapshot, passIn(snapshot));
    const layout = layoutOf(diagram, sideSize.width);
    return neuronPicture({ diagram, layout, palette, say: snapshot.say, ...atRest, invitesDrag: false });
  },
};
