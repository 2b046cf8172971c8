import { range } from "d3-array";
import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { paintCanvas } from "../../marks/canvas.ts";
import type { Palette, Picture } from "../../marks/marks.ts";
import { Run } from "../../run/run.ts";
import { type Snapshot, whenAnswered } from "../../run/snapshot.ts";
import { type Dataset, rowOf, takeRows } from "../../scene/dataset.ts";
import { imageSide } from "../../scene/pixels.ts";
import { seededRandom } from "../../scene/random.ts";
import { type Scene, withOptions, withView } from "../../scene/scene.ts";
import type { Store } from "../../store/store.ts";
import { rowTile } from "../../views/images/tiles.ts";
import { plotPicture } from "../../views/plot/picture.ts";

const size = { width: 270, height: 170 };
const mostRows = 200;
const mostUpdates = 1000;

type Source = () => Scene | Promise<Scene | undefined>;

/** The scene's outcome with nothing laid over it, on few enough rows and updates to be quick. */
function miniature({ data, options, view }: Scene): Scene {
  const { range: shown, axes, versus, weights } = view;
  const whole = { data, options, view: { range: shown, axes, versus, weights } };
  const scene = withOptions(whole, { maxUpdates: Math.min(options.maxUpdates ?? Infinity, mostUpdates) });
  const { testRows, testShare, testSeed, testFileRows } = view;
  if (data.y.length <= mostRows) return withView(scene, { testRows, testShare, testSeed, testFileRows });
  // One row from each stretch, at random, because files often repeat their classes in a pattern.
  const random = seededRandom(1);
  const rows = range(mostRows).map((part) => Math.floor(((part + random()) * data.y.length) / mostRows));
  return withOptions({ ...scene, data: takeRows(data, rows) }, { picks: undefined });
}

/** Where no line will do, the shape of the points says more than a line that fails. */
function withoutFailedLine(snapshot: Snapshot): Snapshot {
  const { hasConverged, isByHand, sample } = snapshot.run;
  return hasConverged || isByHand || sample.columns > 2 ? snapshot : { ...snapshot, frame: undefined };
}

function contactSheet(data: Dataset, palette: Palette): Picture {
  const marks = range(Math.min(15, data.y.length)).flatMap((row) =>
    rowTile(rowOf(data, row), data, [12 + 50 * (row % 5), 12 + 50 * Math.floor(row / 5), 46], palette),
  );
  return { ...size, palette, marks };
}

/** Small plots, each drawn when it comes into sight, one at a time. */
export class Thumbnails {
  readonly #store: Store;
  readonly #sources = new WeakMap<Element, Source>();
  readonly #closing = new AbortController();
  readonly #observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      this.#observer.unobserve(target);
      // A scene that cannot be drawn keeps an empty frame. Opening it says why.
      this.#queue = this.#queue.then(() => this.#draw(target as HTMLCanvasElement)).catch(() => {});
    }
  });
  #queue = Promise.resolve();

  constructor(store: Store) {
    this.#store = store;
  }

  of(source: Source): TemplateResult {
    const watch = (canvas?: Element) => {
      if (!canvas || this.#sources.has(canvas)) return;
      this.#sources.set(canvas, source);
      this.#observer.observe(canvas);
    };
    return html`<canvas class="thumbnail" aria-hidden="true" width="1" height="1" ${ref(watch)}></canvas>`;
  }

  close(): void {
    this.#observer.disconnect();
    this.#closing.abort();
  }

  async #draw(canvas: HTMLCanvasElement): Promise<void> {
    const { signal } = this.#closing;
    const { palette } = this.#store;
    signal.throwIfAborted();
    await new Promise((resolve) => setTimeout(resolve));
    const whole = await this.#sources.get(canvas)?.();
    if (!whole) return;
    const picture = imageSide(whole.data)
      ? contactSheet(whole.data, palette)
      : await this.#plot(miniature(whole));
    paintCanvas(canvas, picture, Math.max(1.5, devicePixelRatio));
    canvas.classList.add("drawn");
  }

  async #plot(scene: Scene): Promise<Picture> {
    const { signal } = this.#closing;
    const { say, palette } = this.#store;
    const run = new Run(scene, false);
    const snapshot = await whenAnswered(run, { scene, say }, undefined, { signal }).finally(() =>
      run.close(),
    );
    const picture = plotPicture(withoutFailedLine(snapshot), { ...size, palette });
    const { shading, grid, line, points } = picture.layers;
    const marks = [shading, grid, line, points].flat().filter((mark) => !("text" in mark));
    return { ...picture, marks };
  }
}
