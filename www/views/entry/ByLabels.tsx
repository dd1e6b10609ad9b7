// The controls under "My puzzle is different": the tools, and whatever the chosen tool needs.

import type { VNode } from "preact";
import { CLASSICS, type ClassicName } from "../../entry/classics";
import type { Draft } from "../../entry/draft";
import { textOf } from "../../entry/text-input";
import { EMPTY, TOOLS, type VariantDraft } from "../../entry/variant-draft";
import { labelsInView } from "../../entry/variant-edits";
import { type Completeness, completenessOf, hasPocket } from "../../entry/variant-grids";
import { entryTexts } from "../../locales/entry";
import { variantTexts } from "../../locales/variants";
import { Button } from "../../ui/Button";
import { useEditor, useVariantEdit } from "./context";
import { Parts } from "./Parts";
import { TextNotes } from "./TextNotes";
import { VariantPad } from "./VariantPad";
import "./variants.css";

export function ByLabels({ draft, variant }: { draft: Draft; variant: VariantDraft }): VNode {
  const edit = useVariantEdit();
  const completeness = completenessOf(variant.grids);
  const goal = completeness.kind === "whole" ? completeness.goal : undefined;
  const parsed = textOf(draft);
  return (
    <>
      <Parts
        isOnBoard={variant.part === "start"}
        goal={goal}
        onBoard={() => edit({ kind: "choose-part", part: "start" })}
        onGoal={() => edit({ kind: "choose-part", part: "goal" })}
      />
      <div class="variant-tools" role="radiogroup" aria-label={variantTexts.tools}>
        {TOOLS.map((tool) => (
          <label key={tool} class="framed-choice">
            <input
              type="radio"
              name="tool"
              checked={tool === variant.tool}
              onChange={() => edit({ kind: "choose-tool", tool })}
            />
            {variantTexts.toolNames[tool]}
          </label>
        ))}
      </div>
      <p class="prompt" role="status">
        {prompt(variant, completeness)}
      </p>
      {parsed && !variant.tool ? (
        <TextNotes parsed={parsed} isGoal={false} goal={goal} />
      ) : (
        <div class="variant-controls">
          <ToolControls variant={variant} />
        </div>
      )}
    </>
  );
}

/** Says what a tap does now, or else what the puzzle still lacks. */
function prompt(variant: VariantDraft, completeness: Completeness): string {
  const { tool, cursor, grids } = variant;
  const words = variantTexts.prompts;
  const marked = cursor === undefined ? undefined : labelsInView(variant)[cursor];
  if (tool === "pocket" || tool === "fixed") return words[tool];
  if (tool === "tiles" && cursor !== undefined) {
    if (marked !== EMPTY) return words.replace;
    return entryTexts.fill(Math.floor(cursor / grids.width) + 1, (cursor % grids.width) + 1);
  }
  if (completeness.kind === "start-unfinished")
    return tool ? words[completeness.kind] : words.choose;
  if (completeness.kind === "mismatch") return variantTexts.mismatch(completeness.mismatch);
  if (tool === "any") return words.any;
  if (tool === "identical") return marked ? words.identicalTo(marked) : words.identical;
  return words[completeness.kind];
}

function ToolControls({ variant }: { variant: VariantDraft }): VNode | null {
  const edit = useVariantEdit();
  switch (variant.tool) {
    case undefined:
      return <Classics />;
    case "tiles":
      return <VariantPad variant={variant} />;
    case "pocket":
      if (!hasPocket(variant.grids)) return null;
      return (
        <Button label={variantTexts.removePocket} onPress={() => edit({ kind: "remove-pocket" })} />
      );
    case "any": {
      const hasEmpty = labelsInView(variant).includes(EMPTY);
      const label = hasEmpty ? variantTexts.anyForTheRest : variantTexts.anyForAll;
      return <Button label={label} onPress={() => edit({ kind: "any-for-the-rest" })} />;
    }
    default:
      return null;
  }
}

function Classics(): VNode {
  const editor = useEditor();
  const edit = useVariantEdit();
  return (
    <>
      <fieldset class="classics">
        <legend class="remark">{variantTexts.classicsTitle}</legend>
        {(Object.keys(CLASSICS) as ClassicName[]).map((name) => (
          <Button
            key={name}
            label={variantTexts.classics[name]}
            onPress={() => edit({ kind: "replace", grids: CLASSICS[name] })}
          />
        ))}
      </fieldset>
      <div class="detour">
        <Button
          label={variantTexts.ordinary}
          look="quiet"
          onPress={() => editor.dispatch({ kind: "show-board" })}
        />
      </div>
    </>
  );
}
