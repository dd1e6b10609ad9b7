// Turns sizes, cells and photos into the custom properties that the style sheets use.

import type { Size } from "../../core";
import type { Photo } from "../../game/tile-images";
import { PAINTS } from "../../ui/paints";

/** The custom properties by which the style sheet sizes a board. */
export function shapeOf({ width, height }: Size): Record<string, number> {
  return { "--columns": width, "--rows": height, "--digits": String(width * height - 1).length };
}

/** The custom properties that place a cell, counted from 0. */
export function placeOf(cell: number, width: number): { "--row": number; "--column": number } {
  return { "--row": Math.floor(cell / width), "--column": cell % width };
}

/** The custom properties that spread a photo over a board, cropping what sticks out. */
export function cropOf(
  photo: Omit<Photo, "id">,
  { width, height }: Size,
): Record<string, number | string> {
  const pixelsACell = Math.min(photo.width / width, photo.height / height);
  return {
    "--photo": `url(${photo.url})`,
    "--photo-columns": photo.width / pixelsACell,
    "--photo-rows": photo.height / pixelsACell,
  };
}

/** The custom properties that make a tile show the part of the photo that lies over this cell. */
export function partOf(cell: number, width: number): Record<string, number> {
  const place = placeOf(cell, width);
  return { "--part-row": place["--row"], "--part-column": place["--column"] };
}

/** Estimates a text's width in letters. A Chinese character or an emoji counts as two. */
export function widthOf(text: string): number {
  return text.replace(/[\u0800-\u{10ffff}]/gu, "ww").length;
}

/**
 * Returns the style that colours a tile and shrinks its label to fit. Returns undefined for a
 * number, whose font size the board sets.
 */
export function faceOf(label: string): Record<string, string | undefined> | undefined {
  if (/^\d{1,4}$/.test(label)) return undefined;
  const paint = PAINTS.get(label);
  const share = paint ? 0.2 : Math.min(0.42, 1.2 / widthOf(label));
  return { "--paint": paint, fontSize: `calc(var(--cell) * ${share})` };
}
