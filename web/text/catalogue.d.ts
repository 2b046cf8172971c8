/** Each English message's translation. */
declare const catalogue: Record<string, string>;
export default catalogue;
