// Okabe and Ito's colours, which people with any common colour blindness can tell apart, and two more.
export const light = {
  paper: "#ffffff",
  ink: "#1c2027",
  muted: "#616977",
  grid: "#e6e8ec",
  accent: "#d99a00",
  classes: ["#d55e00", "#0072b2", "#009e73", "#cc79a7", "#7b5fc9", "#b8860b", "#3b9fd8", "#6b7a2a"],
};
export const dark = {
  paper: "#14171c",
  ink: "#e9ebef",
  muted: "#9aa3b2",
  grid: "#2a2f38",
  accent: "#f0c445",
  classes: ["#f5863a", "#56b4e9", "#2fc79b", "#e695c2", "#a892f0", "#d9b64a", "#8fd8e8", "#a6b85c"],
};
