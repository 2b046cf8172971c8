import { expect, test } from "vitest";
import { svgOf } from "./helpers/figure.ts";

const three = 'points="0,2,a; 1,3,a; 3,0,b; 4,1,b; -2,-1,c; -1,-3,c"';

// After a change that is meant, `npx vitest run tests/unit/pictures.test.ts -u` redraws these. Look at them.
test.each([
  ["plot-outcome", 'preset="welcome"'],
  ["plot-start", 'preset="li-hang" step="0"'],
  ["plot-update", 'preset="li-hang" step="2"'],
  ["plot-scaled-arrows", 'preset="eleven-points" step="300"'],
  ["plot-quiz", 'preset="li-hang" step="2" quiz'],
  ["plot-number-line", 'preset="number-line" step="2"'],
  ["plot-lifted", 'preset="outlier" features="x1 x1^2"'],
  ["plot-witness", 'preset="xor"'],
  ["plot-twins", 'points="1,1,1; 1,1,-1; 3,3,1"'],
  ["plot-best", 'preset="outlier"'],
  ["plot-distances", 'preset="welcome" step="1" distances'],
  ["plot-pocket", 'preset="li-hang" rule="pocket" step="5"'],
  ["plot-compare", 'preset="welcome" compare="averaged batch widest fan"'],
  ["plot-terms", 'preset="xor" features="x1 x2 x1*x2" max-epochs=""'],
  ["plot-kernel", 'preset="xor" kernel="rbf 2" max-epochs=""'],
  ["plot-classes", three],
  ["plot-score", 'preset="iris-prml"'],
  ["plot-lead", 'preset="iris-three" axes="1 1"'],
  ["plot-slice", 'preset="iris-three"'],
  ["steps-plain", 'preset="li-hang"'],
  ["steps-augmented", 'preset="six-points"'],
  ["steps-classes", three],
  ["space-flat", 'preset="xor"'],
  ["space-term", 'preset="xor" features="x1 x2 x1*x2" max-epochs=""'],
  ["space-rings", 'preset="circles" features="x1 x2 x1^2 x2^2"'],
  ["space-columns", 'points="0,0,0,a; 1,1,1,b; 1,0,2,b; 0,1,0,a; 2,1,0,a" step="3"'],
  ["layer-line", 'preset="xor" units="1, 1, -0.5"'],
  ["layer-square", 'preset="xor" units="-1, -1, 1.5; 1, 1, -0.5" max-epochs=""'],
  ["layer-cube", 'preset="circles" units="0, 1, 0.4; 0.87, -0.5, 0.4; -0.87, -0.5, 0.4"'],
  ["layer-scores", 'preset="xor" units="random 12" max-epochs=""'],
  ["weights-space", 'preset="weight-space"'],
  ["weights-slice", 'preset="li-hang" step="3"'],
  ["weights-bars", 'preset="iris-prml"'],
  ["weights-classes", 'preset="iris-three"'],
  ["curves-bound", 'preset="li-hang" step="3"'],
  ["curves-test", 'preset="iris-prml"'],
  ["dual-gram", 'preset="li-hang"'],
  ["dual-large", 'preset="raschka"'],
  ["points-table", 'preset="and"'],
  ["classes-matrix", 'preset="iris-prml"'],
  ["pairs-iris", 'preset="iris-prml" axes="1 3"'],
])("%s is drawn as before", async (name, attributes) => {
  await expect(await svgOf(attributes, name.split("-")[0])).toMatchFileSnapshot(
    `../fixtures/pictures/${name}.svg`,
  );
});
