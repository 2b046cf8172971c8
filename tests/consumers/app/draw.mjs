import { renderSvg } from "perceptron-lab/figure";

console.log(await renderSvg({ preset: "li-hang", step: 3, width: 680, lang: "ja" }));
