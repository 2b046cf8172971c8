/** The most JSON that a link may unpack to. */
export const mostLinkMegabytes = 16;
