import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal, type VNode } from "preact";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";

const floating = signal<Window>();

async function float(): Promise<void> {
  const opened = await window.documentPictureInPicture.requestWindow({ width: 340, height: 230 });
  const { body, documentElement } = opened.document;
  documentElement.lang = document.documentElement.lang;
  body.className = "floating";
  opened.addEventListener("pagehide", () => {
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

/** Draws its children in that window while it is open, with the style sheets that have loaded so far. */
export function Floating({ children }: { children: ComponentChildren }): VNode | null {
  if (!floating.value) return null;
  const sheets = [...document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]")];
  const links = sheets.map(({ href }) => <link key={href} rel="stylesheet" href={href} />);
  return createPortal([links, children], floating.value.document.body);
}
