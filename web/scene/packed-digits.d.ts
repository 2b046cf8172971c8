/** Deflated bytes in base64, which scripts/lib/digits.mjs writes. Empty in perceptron-lab.js. */
declare const packed: string;
export default packed;
