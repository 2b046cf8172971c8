// The author's notes, each beside its point with a short line to it.
import { cross, range, sort } from "d3-array";
import { pointName } from "../../explain/notation.ts";
import type { Labels } from "../../marks/labels.ts";
import { textWidth, wrapped } from "../../marks/lettering.ts";
import { type Mark, type Palette, type Point, polyline } from "../../marks/marks.ts";
import type { Box } from "../../marks/viewport.ts";
import type { Snapshot } from "../../run/snapshot.ts";
import type { Plane } from "./plane.ts";
import { isThumbnail, pixelOf, sizer } from "./points.ts";

const widestLine = 190;
const leaderLengths = [16, 28, 44, 64, 90, 120, 160];
/** Level with the point first, where a note reads best. */
const ways = [180, 0, 210, -30, 150, 30, 240, -60, 120, 60, 270, 90].map((degrees) =>
  [Math.cos, Math.sin].map((part) => Math.round(100 * part((degrees * Math.PI) / 180)) / 100),
);

/** With rows of the sample. A note on a row that is not in play is left out. */
const notesOf = ({ scene, run }: Snapshot) =>
  (scene.view.notes ?? [])
    .map(({ row, text }) => ({ row: run.sample.source.indexOf(row), text }))
    .filter(({ row }) => row >= 0);

export const spokenNotes = (snapshot: Snapshot): string[] =>
  notesOf(snapshot).map(({ row, text }) => `${pointName(snapshot.run.sample, row)}: ${text}`);

interface Place {
  lines: string[];
  leader: Point[];
  box: Box;
  /** −1, 0 or 1: left of the leader's end, across it, or right of it. */
  side: number;
}

/** The text on ever more lines, with the width and height of each setting. */
function settingsOf(text: string, size: number, room: number) {
  return [1, 0.6, 0.4].map((share) => {
    const lines = wrapped({ text, size }, Math.max(58, share * Math.min(widestLine, room)));
    const width = Math.max(...lines.map((line) => textWidth({ text: line, size })));
    return { lines, width, height: lines.length * (size + 3) + 2 };
  });
}

type Setting = ReturnType<typeof settingsOf>[number];

/** A short leader is best, but is worth less than a line saved. */
function placesAround([x, y]: Point, radius: number, settings: Setting[]): Place[] {
  const choices = cross(leaderLengths, settings);
  return sort(choices, ([length, { lines }]) => length + 20 * lines.length).flatMap(
    ([length, { lines, width, height }]) =>
      ways.map(([across, down]): Place => {
        const leader = [radius, radius + length].map((reach) => [x + across * reach, y + down * reach]);
        const side = Math.sign(across);
        const left = leader[1][0] + side * 3 + ((side - 1) * width) / 2;
        const top = leader[1][1] + ((side ? 0 : down) - 1) * (height / 2);
        return { lines, leader, side, box: [left, top, left + width, top + height] };
      }),
  );
}

/** For a crowded plot: every place on a grid over it, nearest first. */
function placesAnywhere([x, y]: Point, radius: number, settings: Setting[], bounds: Box): Place[] {
  const stride = Math.max(4, Math.max(bounds[2], bounds[3]) / 40);
  const corners = cross(range(2, bounds[2], stride), range(2, bounds[3], stride));
  const places = cross(corners, settings, ([left, top], { lines, width, height }) => {
    const box: Box = [left, top, left + width, top + height];
    const end = [Math.max(left, Math.min(x, box[2])), Math.max(top, Math.min(y, box[3]))];
    const length = Math.hypot(end[0] - x, end[1] - y);
    const start = [x + ((end[0] - x) * radius) / length, y + ((end[1] - y) * radius) / length];
    return { lines, box, length, leader: [start, end], side: Math.sign(end[0] - x) };
  });
  return sort(
    places.filter(({ length }) => length > radius),
    ({ length }) => length,
  );
}

export function noteMarks(snapshot: Snapshot, plane: Plane, palette: Palette, labels: Labels): Mark[] {
  const radiusOf = sizer(snapshot, plane);
  const size = isThumbnail(plane) ? 11 : 12;
  return notesOf(snapshot).flatMap(({ row, text }): Mark[] => {
    const pixel = pixelOf(plane, row);
    if (!plane.viewport.contains(pixel)) return [];
    const radius = radiusOf(row) + 3;
    const settings = settingsOf(text, size, plane.viewport.box[2] - 16);
    const places = placesAround(pixel, radius, settings);
    const claim = (among: Place[], isNeeded: boolean): Place | undefined =>
      among[
        labels.claim(
          among.map(({ box }) => box),
          isNeeded,
        )
      ];
    const direct = places.filter(({ leader }) => labels.isClearWay(pixel, leader));
    const found =
      claim(direct, false) ??
      claim(placesAnywhere(pixel, radius, settings, labels.bounds), false) ??
      // In a cloud with no gap, covering some points is better than losing the note.
      claim(places, true);
    if (!found) return [];
    const { lines, leader, box, side } = found;
    labels.avoidLines([leader]);
    const anchor = (["end", "middle", "start"] as const)[side + 1];
    const x = [box[2], (box[0] + box[2]) / 2, box[0]][side + 1];
    const rows = lines.map((line, index) => ({ text: line, y: box[1] + 1 + (index + 0.5) * (size + 3) }));
    // Where the boundary has to pass behind a note, a slip of paper keeps it legible.
    const slips = labels.isCrossed(box)
      ? rows.map(({ y }) => polyline([box[0] + 4, y], [box[2] - 4, y]))
      : [];
    return [
      { d: slips.join(""), stroke: palette.paper, width: size + 5, alpha: 0.85 },
      { d: polyline(...leader), stroke: palette.ink, alpha: 0.7 },
      ...rows.map((line) => ({ ...line, x, anchor, size, fill: palette.ink })),
    ];
  });
}
