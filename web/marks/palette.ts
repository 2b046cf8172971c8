// One colour, one meaning. The first two classes are Okabe and Ito's, which people with any common colour
// blindness can tell apart. No class is violet, which is for the weights, or green, which is for the update.
// There are ten, so that each digit has its own.
export const light = {
  paper: "#ffffff",
  ink: "#1c2027",
  muted: "#616977",
  grid: "#e6e8ec",
  weights: "#6a3fc8",
  accent: "#007f55",
  classes: [
    "#d55e00",
    "#0072b2",
    "#c2408f",
    "#b08900",
    "#2aa5c8",
    "#8a5a3c",
    "#c22f3a",
    "#56637a",
    "#6e7a00",
    "#1d3580",
  ],
};

export const dark = {
  paper: "#14171c",
  ink: "#e9ebef",
  muted: "#9aa3b2",
  grid: "#2a2f38",
  weights: "#b69cff",
  accent: "#3ed39a",
  classes: [
    "#ff9257",
    "#56b4e9",
    "#f08fc8",
    "#e6c84f",
    "#9be3f0",
    "#cfa385",
    "#ff7078",
    "#b7c2d6",
    "#b9c94a",
    "#5b8cff",
  ],
};

/** Whichever the system has; none is fetched. */
export const mathFont =
  '"STIX Two Text", "STIX Two Math", STIXGeneral, Cambria, "Noto Serif", "Times New Roman", serif';
