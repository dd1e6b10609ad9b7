import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal, type VNode } from "preact";
import { texts } from "../../locales";
import { Button } from "../../ui/Button";

const floating = signal<Window>();

async function float(): Promise<void> {
  const opened = await window.documentPictureInPicture.requestWindow({ width: 340, height: 200 });
  const { head, body, documentElement } = opened.document;
  for (const { href } of document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]"))
    head.append(Object.assign(opened.document.createElement("link"), { rel: "stylesheet", href }));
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

/** Draws its children in that window, while it is open. */
export function Floating({ children }: { children: ComponentChildren }): VNode | null {
  return floating.value ? createPortal(children, floating.value.document.body) : null;
}
