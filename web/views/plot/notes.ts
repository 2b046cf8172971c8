// The author's notes, each beside its point with a short line to it.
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

/** Nearest first, and at each distance on as few lines as will fit. */
function placesFor(text: string, size: number, [x, y]: Point, radius: number, room: number): Place[] {
  const settings = [1, 0.6, 0.4].map((share) => {
    const lines = wrapped({ text, size }, Math.max(64, share * Math.min(widestLine, room)));
    return { lines, width: Math.max(...lines.map((line) => textWidth({ text: line, size }))) };
  });
  return leaderLengths.flatMap((length) =>
    settings.flatMap(({ lines, width }) =>
      ways.map(([across, down]): Place => {
        const leader = [radius, radius + length].map((reach) => [x + across * reach, y + down * reach]);
        const [side, height] = [Math.sign(across), lines.length * (size + 3) + 2];
        const left = leader[1][0] + side * 3 + ((side - 1) * width) / 2;
        const top = leader[1][1] + ((side ? 0 : down) - 1) * (height / 2);
        return { lines, leader, side, box: [left, top, left + width, top + height] };
      }),
    ),
  );
}

export function noteMarks(snapshot: Snapshot, plane: Plane, palette: Palette, labels: Labels): Mark[] {
  const radiusOf = sizer(snapshot, plane);
  const size = isThumbnail(plane) ? 11 : 12;
  return notesOf(snapshot).flatMap(({ row, text }): Mark[] => {
    const pixel = pixelOf(plane, row);
    if (!plane.viewport.contains(pixel)) return [];
    const places = placesFor(text, size, pixel, radiusOf(row) + 3, plane.viewport.box[2] - 16);
    const claim = (among: Place[], isNeeded: boolean): Place | undefined =>
      among[
        labels.claim(
          among.map(({ box }) => box),
          isNeeded,
        )
      ];
    const direct = places.filter(({ leader }) => labels.isClearWay(pixel, leader));
    const found = claim(direct, false) ?? claim(places, true);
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
