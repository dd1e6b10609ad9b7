// The pad of labels that can go into the marked cell of a variant.

import type { VNode } from "preact";
import { EMPTY, KEY_SETS, type VariantDraft } from "../../entry/variant-draft";
import { highestNumber, labelsInView, mayPlace } from "../../entry/variant-edits";
import { tileLabels } from "../../entry/variant-grids";
import { ANY, GAP } from "../../game/labels";
import { texts } from "../../locales";
import { entryTexts } from "../../locales/entry";
import { variantTexts } from "../../locales/variants";
import { Button } from "../../ui/Button";
import { PAINTS } from "../../ui/paints";
import { useVariantEdit } from "./context";

/** Returns the tiles on the pad. The goal is made of the tiles that the puzzle has. */
function tilesOnPad(variant: VariantDraft): string[] {
  if (variant.part === "goal") return tileLabels(variant.grids);
  if (variant.keys === "letters") return [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  if (variant.keys === "colours") return [...PAINTS.keys()];
  return Array.from({ length: highestNumber(variant) }, (_, index) => String(index + 1));
}

function keysAcross(tiles: string[]): number {
  if (tiles.some((label) => label.length > 4)) return 4;
  return tiles.length <= 11 ? 6 : 9;
}

export function VariantPad({ variant }: { variant: VariantDraft }): VNode {
  const edit = useVariantEdit();
  const tiles = tilesOnPad(variant);
  const isOnGoal = variant.part === "goal";

  function key(label: string, text = texts.tileName(label)): VNode {
    return (
      <span key={label} class="key" style={{ "--paint": PAINTS.get(label) }}>
        <Button
          label={variantTexts.place(label)}
          text={text}
          look={label === GAP || label === ANY ? "tinted" : "plain"}
          disabled={!mayPlace(variant, label)}
          onPress={() => edit({ kind: "place", label })}
        />
      </span>
    );
  }

  return (
    <>
      <fieldset
        class="pad"
        aria-label={variantTexts.pad}
        style={{ "--keys-across": keysAcross(tiles) }}
      >
        {tiles.map((label) => key(label))}
        {key(GAP, entryTexts.gap)}
        {isOnGoal && key(ANY, variantTexts.any)}
      </fieldset>
      <div class="pad-tools">
        {isOnGoal && labelsInView(variant).includes(EMPTY) && (
          <Button
            label={variantTexts.anyForTheRest}
            look="quiet"
            onPress={() => edit({ kind: "any-for-the-rest" })}
          />
        )}
        {!isOnGoal &&
          KEY_SETS.map((keys) => (
            <label key={keys} class="framed-choice">
              <input
                type="radio"
                name="keys"
                aria-label={variantTexts.keySets[keys]}
                checked={keys === variant.keys}
                onChange={() => edit({ kind: "choose-keys", keys })}
              />
              {variantTexts.briefKeySets[keys]}
            </label>
          ))}
        <Button
          label={entryTexts.erase}
          icon="erase"
          iconOnly
          look="quiet"
          onPress={() => edit({ kind: "erase" })}
        />
      </div>
    </>
  );
}
