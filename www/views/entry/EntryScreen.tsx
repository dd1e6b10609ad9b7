// The screen on which a puzzle is entered: by taps, as text, or from a picture.

import type { VNode } from "preact";
import { inputInView } from "../../entry/reducer";
import type { VariantDraft } from "../../entry/variant-draft";
import { withoutPocket } from "../../entry/variant-grids";
import { texts } from "../../locales";
import { entryTexts } from "../../locales/entry";
import { pictureTexts } from "../../locales/pictures";
import { variantTexts } from "../../locales/variants";
import { mayHavePocket } from "../../pictures/doubts";
import { sourceOf } from "../../pictures/transitions";
import { Button } from "../../ui/Button";
import { Header } from "../../ui/Header";
import { Screen } from "../../ui/Screen";
import { useApp } from "../context";
import { NoticeBar } from "../game/NoticeBar";
import { WatchButtons } from "../live/WatchButtons";
import { ByPicture } from "../pictures/ByPicture";
import { useCloseUp } from "../pictures/close-up";
import { PhotoStage } from "../pictures/PhotoStage";
import { PictureInputs } from "../pictures/PictureInputs";
import { ByLabels } from "./ByLabels";
import { ByTaps } from "./ByTaps";
import { Cells, TypedCells } from "./Cells";
import { useEditor, useVariantEdit } from "./context";
import { PasteBox } from "./PasteBox";
import { PictureNotice } from "./PictureNotice";
import { VariantCells } from "./VariantCells";
import "./entry.css";
import "../pictures/pictures.css";
import "./crops.css";

export function EntryScreen(): VNode | null {
  const app = useApp();
  const editor = useEditor();
  const { draft, picture } = editor;
  const [close, magnifier] = useCloseUp(picture);
  if (!draft) return null;
  const { step } = draft;
  const input = inputInView(draft, app.game.settings);
  const hasImage = sourceOf(picture) !== undefined;
  const byPicture = step === "picture";
  const variant = step === "variant" ? draft.variant : undefined;
  const hasText = input.text !== "" && (step === "board" || step === "variant");
  const hasPasteBox = step === "own-goal" || (step === "board" && !hasImage) || hasText;
  const isBlankSlate = draft.source.kind === "taps" && !hasImage && !input.text && !input.failure;

  const header = (
    <Header
      size={variant ? withoutPocket(variant.grids) : draft.board}
      onResize={(size) => editor.dispatch({ kind: "resize", size })}
      occasional={variant ? <UndoEdit variant={variant} /> : magnifier}
    />
  );
  const board = (
    <>
      <NoticeBar />
      <PictureNotice draft={draft} />
      <div class="stages">
        {(byPicture || (hasImage && step === "board")) && (
          <PhotoStage picture={picture} close={close} />
        )}
        {variant ? <VariantCells variant={variant} /> : !byPicture && <TypedCells input={input} />}
      </div>
    </>
  );

  return (
    <Screen header={header} board={board} wide={byPicture && hasImage}>
      <h2 class="entry-title">{byPicture ? pictureTexts.fromPicture : entryTexts.title}</h2>
      {variant && <ByLabels draft={draft} variant={variant} />}
      {byPicture && (
        <ByPicture
          picture={picture}
          size={draft.board}
          onByTaps={() => editor.dispatch({ kind: "show-board" })}
        >
          {picture?.kind === "numbers" && <Cells input={draft.board} />}
          {picture?.kind === "failed" && draft.source.kind === "picture" && (
            <Button
              label={pictureTexts.earlier}
              onPress={() => editor.dispatch({ kind: "restore-earlier-picture" })}
            />
          )}
        </ByPicture>
      )}
      {byPicture && mayHavePocket(picture) && (
        <Button
          label={pictureTexts.hasPocket}
          look="tinted"
          onPress={() => editor.dispatch({ kind: "ask-for-pocket" })}
        />
      )}
      {!variant && !byPicture && <ByTaps draft={draft} input={input} />}
      {byPicture && <PictureInputs />}
      {hasPasteBox && <PasteBox input={input} />}
      {step === "board" && isBlankSlate && <WatchButtons />}
      {step === "board" && (
        <div class="detour">
          <Button
            label={variantTexts.open}
            look="quiet"
            onPress={() => editor.dispatch({ kind: "show-variant" })}
          />
        </div>
      )}
      <div class="entry-buttons">
        <Button label={texts.cancel} onPress={() => app.cancelEntry()} />
        <Button
          label={entryTexts.accept}
          look="primary"
          disabled={!editor.entered.value || editor.pictureReader.busy.value}
          onPress={() => editor.accept()}
        />
      </div>
    </Screen>
  );
}

function UndoEdit({ variant }: { variant: VariantDraft }): VNode {
  const edit = useVariantEdit();
  return (
    <Button
      label={variantTexts.undo}
      icon="undo"
      iconOnly
      look="quiet"
      disabled={variant.earlier.length === 0}
      onPress={() => edit({ kind: "undo" })}
    />
  );
}
