/** The most JSON that a link may unpack to. */
export const mostLinkMegabytes = 16;
/** The largest scene file: a browser cannot read a longer text back. */
export const mostSceneMegabytes = 500;
