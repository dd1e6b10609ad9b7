// Introduces a technique the first time that a lesson needs it.

import type { VNode } from "preact";
import { useEffect, useMemo, useReducer } from "preact/hooks";
import type { Technique } from "../../core/lesson";
import { tutorTexts } from "../../locales/tutor";
import { demonstrate } from "../../tutor/techniques";
import { placeOf } from "../game/geometry";

const FRAME_MILLISECONDS = 600;

/** The first and the last board each stay for this many more frames. */
const PAUSE = 2;

/** Names and explains a technique, beside a small board that does it over and over. */
export function TechniqueCard({ technique }: { technique: Technique }): VNode {
  const { boards, advice } = useMemo(() => demonstrate(technique), [technique]);
  const [ticks, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const ticker = setInterval(tick, FRAME_MILLISECONDS);
    return () => clearInterval(ticker);
  }, []);
  const frames = boards.length + 2 * PAUSE;
  const frame = Math.max(0, Math.min((ticks % frames) - PAUSE, boards.length - 1));
  const tiles = boards[frame]?.tiles ?? [];
  const { name, text } = tutorTexts.techniques[technique];
  return (
    <div class="technique">
      {/* A new key starts each showing afresh, so that the tiles do not glide back. */}
      <div class="demonstration" aria-hidden="true" key={Math.floor(ticks / frames)}>
        {tiles.slice(1).map((_, home) => (
          <span
            key={home}
            data-locked={advice.locked.includes(home) || undefined}
            style={placeOf(tiles.indexOf(home + 1), 3)}
          >
            {advice.aim?.tiles.includes(home + 1) && home + 1}
          </span>
        ))}
      </div>
      <p>
        <strong>{name}</strong> {text}
      </p>
    </div>
  );
}
