import { html, type TemplateResult } from "lit";
import { allRows } from "../../scene/dataset.ts";
import { withRows } from "../../scene/rows.ts";
import { withView } from "../../scene/scene.ts";
import { firstFileRow, firstTestRow } from "../../scene/split.ts";
import type { Store } from "../../store/store.ts";
import * as words from "./words.ts";

/** A test file's rows train only when the person says so here. */
export function testFileControl(store: Store, count: number): TemplateResult {
  const { say } = store;
  const remove = () => store.edit(withRows(store.scene, allRows(store.scene.data).slice(0, -count)));
  const train = () => {
    // Rows that "Test rows" holds out are the last, so the file's move in before them.
    const rows = allRows(store.scene.data);
    const [first, fromFile] = [firstTestRow(store.scene), firstFileRow(store.scene)];
    const order = new Int32Array([
      ...rows.slice(0, first),
      ...rows.slice(fromFile),
      ...rows.slice(first, fromFile),
    ]);
    store.edit(withView(withRows(store.scene, order), { testFileRows: undefined }));
  };
  return html`<div class="actions test-file"><span>${say(words.testFile, count)}</span>
    <button @click=${remove}>${say(words.removeTestFile)}</button><button @click=${train}>${say(words.trainOnTestFile)}</button></div>`;
}
