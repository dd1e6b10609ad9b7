// The page's icons, drawn as strokes in the colour of the text.

import type { VNode } from "preact";

/** Strokes on a 24 by 24 grid. The arrows are named as the moves are. */
const PATHS = {
  U: "M12 19V5M6 11l6-6 6 6",
  D: "M12 5v14M6 13l6 6 6-6",
  L: "M19 12H5M11 6l-6 6 6 6",
  R: "M5 12h14M13 6l6 6-6 6",
  previous: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  skip: "M6 6l6 6-6 6M13 6l6 6-6 6",
  more: "M5 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2M12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2M19 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
  teach: "M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 12v4.5c3 2.5 8 2.5 11 0V12",
  target: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  chart: "M5 20v-7M12 20V5M19 20V10",
  info: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M12 11.5V16M12 8h.01",
  clock: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M12 7.5V12l3 2",
  keyboard: "M3 6.5h18v11H3zM7 10.5h.01M12 10.5h.01M17 10.5h.01M8.5 14h7",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  hide: "M3 12c4.5-8 13.5-8 18 0-4.5 8-13.5 8-18 0M5 4l14 16",
  trash: "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  expand: "M7 10l5 5 5-5",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M7.5 6h2v12h-2zM14.5 6h2v12h-2z",
  busy: "M12 4a8 8 0 1 1-8 8",
  zoomIn: "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14M16 16l4 4M8 11h6M11 8v6",
  zoomOut: "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14M16 16l4 4M8 11h6",
  enter: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  erase: "M9 5h11v14H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5",
  hint: "M9.5 20.5h5M9 17c0-3-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 4.5-3 7.5z",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.01",
  screen: "M3 5h18v11H3zM9 20h6M12 16v4",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  float: "M9 19H3V5h18v5M13 14h8v6h-8z",
  lock: "M5.5 11h13v9.5h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  shuffle:
    "M3 7h2.5c5.5 0 5.5 10 11 10H21M3 17h2.5c1.6 0 2.7-.8 3.6-2M21 7h-4.5c-1.6 0-2.7.8-3.6 2M18 4l3 3-3 3M18 14l3 3-3 3",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v6a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-6",
  settings:
    "M4 8h8M18 8h2M4 16h2M12 16h8M15 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M9 13.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
