import type { ComponentChildren, VNode } from "preact";
import { editorOf } from "../../entry/editor";
import type { Entry } from "../../entry/entry";
import { texts } from "../../locales";
import { entryTexts } from "../../locales/entry";
import { pictureTexts } from "../../locales/pictures";
import { sourceOf } from "../../pictures/transitions";
import { Button } from "../../ui/Button";
import { Header } from "../../ui/Header";
import { NoticeBar } from "../../ui/NoticeBar";
import { ByPicture } from "../pictures/ByPicture";
import { useCloseUp } from "../pictures/close-up";
import { PictureReaderContext } from "../pictures/context";
import { PhotoStage } from "../pictures/PhotoStage";
import { PictureInputs } from "../pictures/PictureInputs";
import { ByTaps } from "./ByTaps";
import { Cells } from "./Cells";
import { EditorContext } from "./context";
import { Grid } from "./Grid";
import { PasteBox } from "./PasteBox";
import { PictureNotice } from "./PictureNotice";
import "./entry.css";
import "../pictures/pictures.css";
import "./crops.css";

/** The children are further ways to bring a puzzle, offered until a text or a picture has been. */
export function EntryView({
  entry,
  children,
}: {
  entry: Entry;
  children: ComponentChildren;
}): VNode | null {
  const editor = editorOf(entry);
  const reader = editor.pictureReader;
  const { draft } = editor;
  const [close, magnifier] = useCloseUp(draft?.picture);
  if (!draft) return null;
  const { step, picture } = draft;
  const input = step === "board" ? draft.board : draft.goal;
  const source = sourceOf(picture);
  const byPicture = step === "picture";
  return (
    <EditorContext.Provider value={editor}>
      <PictureReaderContext.Provider value={reader}>
        <Header size={draft.board} onResize={(size) => editor.resize(size)}>
          {magnifier}
        </Header>
        <main class="game entry" data-step={step}>
          <div class="board-area">
            <NoticeBar />
            <PictureNotice draft={draft} />
            <div class="stages">
              {(byPicture || source) && <PhotoStage picture={picture} close={close} />}
              {!byPicture && <Grid input={input} />}
            </div>
          </div>
          <div class="panel">
            {byPicture ? (
              <ByPicture draft={draft} onByTaps={() => editor.showBoard()}>
                {picture?.kind === "numbers" && <Cells input={draft.board} />}
                {picture?.kind === "failed" && draft.pictureSetAside && (
                  <Button
                    label={pictureTexts.earlier}
                    onPress={() => editor.restoreEarlierPicture()}
                  />
                )}
              </ByPicture>
            ) : (
              <ByTaps draft={draft} input={input} />
            )}
            <PictureInputs hidden={!picture || (picture.kind === "numbers" && !byPicture)} />
            {(step === "board" || step === "goal") && (!source || input.text) && (
              <PasteBox input={input} />
            )}
            {step === "board" && !picture && !input.text && !input.reading && children}
            <div class="entry-buttons">
              <Button label={texts.cancel} onPress={() => entry.leave()} />
              <Button
                label={entryTexts.accept}
                look="primary"
                disabled={!editor.game || reader.busy.value}
                onPress={() => editor.accept()}
              />
            </div>
          </div>
        </main>
      </PictureReaderContext.Provider>
    </EditorContext.Provider>
  );
}
