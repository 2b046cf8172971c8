import { expect, test } from "vitest";
import { weigh } from "../../scripts/lib/site.mjs";

test.each(weigh())("$name weighs at most $most bytes gzipped", ({ bytes, most }) => {
  expect(bytes).toBeLessThanOrEqual(most);
});
