// Draws a link as a QR code.

import { generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { sharingTexts } from "../../locales/sharing";

/** What the largest QR code holds. A link is ASCII, so these are characters too. */
const MOST_BYTES = 2953;
const QUIET_ZONE = 4;

function draw(link: string): { size: number; path: string } {
  const code = generate(link);
  return { size: code.size + 2 * QUIET_ZONE, path: toSvgPath(code) };
}

/** Draws the QR code, or nothing if the link is too long for one. */
export function QrCode({ link }: { link: string }): VNode | null {
  const code = useMemo(() => (link.length <= MOST_BYTES ? draw(link) : undefined), [link]);
  if (!code) return null;
  return (
    <div class="qr-code">
      <svg
        role="img"
        aria-label={sharingTexts.qrCode}
        viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${code.size} ${code.size}`}
        style={{ "--modules": code.size }}
      >
        <path d={code.path} />
      </svg>
      <p class="remark">{sharingTexts.scan}</p>
    </div>
  );
}
