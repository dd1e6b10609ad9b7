// A small window that stays over other windows, by Document Picture-in-Picture.

import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal, type VNode } from "preact";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";
import { guardAgainstDoubleTaps } from "../../ui/double-tap";

const floating = signal<Window>();

async function float(): Promise<void> {
  const opened = await window.documentPictureInPicture.requestWindow({ width: 360, height: 240 });
  const { body, documentElement } = opened.document;
  body.className = "floating";
  guardAgainstDoubleTaps(opened.document);
  // The root's attributes hold the language and the theme, which can change while the window is
  // open.
  const page = document.documentElement;
  function copyAttributes(): void {
    for (const name of documentElement.getAttributeNames()) documentElement.removeAttribute(name);
    for (const { name, value } of page.attributes) documentElement.setAttribute(name, value);
  }
  copyAttributes();
  const observer = new MutationObserver(copyAttributes);
  observer.observe(page, { attributes: true });
  opened.addEventListener("pagehide", () => {
    observer.disconnect();
    floating.value = undefined;
  });
  floating.value = opened;
}

/** Opens and closes a window that stays over the game, where the browser has one. */
export function FloatButton({ onFailure }: { onFailure(error: unknown): void }): VNode | null {
  if (!window.documentPictureInPicture) return null;
  return (
    <Button
      label={texts.float}
      icon="float"
      iconOnly
      look="quiet"
      expanded={floating.value !== undefined}
      onPress={() => (floating.value ? floating.value.close() : float().catch(onFailure))}
    />
  );
}

/**
 * Draws its children in that window while it is open, with the style sheets that have loaded so
 * far.
 */
export function Floating({ children }: { children: ComponentChildren }): VNode | null {
  if (!floating.value) return null;
  const sheets = [...document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]")];
  const links = sheets.map(({ href }) => <link key={href} rel="stylesheet" href={href} />);
  return createPortal([links, children], floating.value.document.body);
}
