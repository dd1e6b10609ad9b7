// A picture under the board's grid, whose corners can be moved.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Direction } from "../../core";
import { gridLines } from "../../core/parser";
import type { Placement } from "../../core/pictures";
import type { Photo } from "../../game/tile-images";
import { pictureTexts } from "../../locales/pictures";
import { withCornerMoved } from "../../pictures/transitions";
import { ARROWS } from "../../platform/keyboard";
import { usePictureReader } from "./context";
import type { Box } from "./crop";

type Point = [x: number, y: number];

const HEADINGS: Record<Direction, Point> = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

/** An arrow key moves a corner by this share of the view, and with Shift by ten times as much. */
const NUDGE = 0.005;

const within = (value: number, limit: number): number => Math.max(0, Math.min(limit, value));

interface Props {
  image: Photo;
  /** The part of the image that is shown. */
  view: Box;
  placement: Placement | undefined;
}

export function GridOverlay({ image, view, placement }: Props): VNode {
  const { owner } = usePictureReader();
  const frame = useRef<HTMLFieldSetElement>(null);
  /**
   * The drag in progress. `grip` is the offset from the corner to the pointer, so that a grabbed
   * corner does not jump.
   */
  const drag = useSignal<{ grip: Point; corners?: number[] } | undefined>(undefined);
  const tapped = useSignal<number | undefined>(undefined);
  const corners = drag.value?.corners ?? placement?.corners ?? [];
  /** Returns the position of a corner's handle, clamped to the picture. */
  const cornerAt = (corner: number): Point => [
    within(corners[2 * corner] ?? 0, image.width),
    within(corners[2 * corner + 1] ?? 0, image.height),
  ];

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = frame.current?.getBoundingClientRect() ?? new DOMRect();
    return [
      view.x + ((clientX - left) / width) * view.width,
      view.y + ((clientY - top) / height) * view.height,
    ];
  }

  function moved(corner: number, [x, y]: Point): number[] {
    return [
      ...corners.slice(0, 2 * corner),
      within(x, image.width),
      within(y, image.height),
      ...corners.slice(2 * corner + 2),
    ];
  }

  function commit(next: number[]): void {
    tapped.value = undefined;
    if (placement)
      owner.editPicture((now) => withCornerMoved(now, { ...placement, corners: next }));
  }

  function nudge(event: KeyboardEvent, corner: number): void {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    const step = NUDGE * (event.shiftKey ? 10 : 1) * Math.max(view.width, view.height);
    const [x, y] = cornerAt(corner);
    const [across, down] = HEADINGS[direction];
    commit(moved(corner, [x + across * step, y + down * step]));
  }

  function handle(name: string, corner: number): VNode {
    const [x, y] = cornerAt(corner);
    return (
      <button
        key={corner}
        type="button"
        class="corner"
        aria-label={name}
        aria-pressed={tapped.value === corner}
        style={{
          left: `${(100 * (x - view.x)) / view.width}%`,
          top: `${(100 * (y - view.y)) / view.height}%`,
        }}
        onKeyDown={(event) => nudge(event, corner)}
        onPointerDown={(event) => {
          const [fingerX, fingerY] = pointOf(event);
          event.currentTarget.setPointerCapture(event.pointerId);
          drag.value = { grip: [fingerX - x, fingerY - y] };
        }}
        onPointerMove={(event) => {
          if (!drag.value) return;
          const { grip } = drag.value;
          const [fingerX, fingerY] = pointOf(event);
          const point: Point = [fingerX - grip[0], fingerY - grip[1]];
          const trembles =
            !drag.value.corners && Math.hypot(point[0] - x, point[1] - y) < NUDGE * view.width;
          if (!trembles) drag.value = { grip, corners: moved(corner, point) };
        }}
        onLostPointerCapture={() => {
          if (drag.value?.corners) commit(drag.value.corners);
          else tapped.value = tapped.value === corner ? undefined : corner;
          drag.value = undefined;
        }}
      />
    );
  }

  const ends = placement ? [...gridLines({ ...placement, corners })] : [];
  const grid = ends.map((value, index) => (index % 4 === 0 ? `M${value}` : value)).join(" ");
  return (
    <fieldset
      class="frame"
      ref={frame}
      aria-label={pictureTexts.photo}
      style={{ "--aspect": view.width / view.height }}
    >
      <svg
        viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`}
        aria-hidden="true"
        onClick={(event) =>
          tapped.value !== undefined && commit(moved(tapped.value, pointOf(event)))
        }
      >
        <image href={image.url} width={image.width} height={image.height} />
        <path d={grid} />
        <path d={grid} />
      </svg>
      {placement && pictureTexts.corners.map(handle)}
    </fieldset>
  );
}
