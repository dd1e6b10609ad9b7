// The part of Practice that makes a worksheet to print.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { worksheetOf } from "../../app/worksheets";
import type { Board, Metric } from "../../core";
import { texts } from "../../locales";
import { coachTexts } from "../../locales/coach";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { useApp } from "../context";
import { chosenSheet } from "../print/Paper";
import { PrintedWorksheet } from "../print/PrintedWorksheet";

/** Twelve boards of 3x3 or 4x4 fill one page. */
const BOARDS = 12;

interface Props {
  goal: Board;
  metric: Metric;
  /** The largest distance on offer. */
  most: number;
}

export function WorksheetMaker({ goal, metric, most }: Props): VNode {
  const worksheet = worksheetOf(useApp());
  const words = coachTexts.worksheet;
  const easiest = useSignal(Math.min(most, 4));
  const hardest = useSignal(Math.min(most, 15));
  const sheet = worksheet.sheet.value;
  const progress = worksheet.progress.value;

  // A sheet belongs to one goal and metric, and lasts only while this view is on show.
  useLayoutEffect(() => () => worksheet.cancel(), [JSON.stringify(goal), metric]);
  useLayoutEffect(() => {
    chosenSheet.value = sheet && <PrintedWorksheet {...sheet} />;
    // The page redraws in a microtask, so the sheet is in the document before this timer fires.
    const timer = sheet && setTimeout(print);
    return () => {
      clearTimeout(timer);
      chosenSheet.value = undefined;
    };
  }, [sheet]);

  function make(): void {
    const [one, other] = [Math.min(most, easiest.value), Math.min(most, hardest.value)];
    worksheet.request(goal, metric, [Math.min(one, other), Math.max(one, other)], BOARDS);
  }

  function picker(label: string, distance: typeof easiest): VNode {
    return (
      <Select
        label={label}
        choices={Array.from({ length: most }, (_, index) => index + 1)}
        chosen={Math.min(most, distance.value)}
        describe={(each) => texts.moves(each, metric)}
        onChoose={(chosen) => {
          distance.value = chosen;
          worksheet.cancel();
        }}
      />
    );
  }

  return (
    <div class="worksheet-maker">
      <h3>{words.title}</h3>
      <p class="remark">{words.about(BOARDS)}</p>
      <div class="distance-range">
        {picker(words.easiest, easiest)}
        <span>{words.to}</span>
        {picker(words.hardest, hardest)}
      </div>
      {worksheet.hasTooFew.value && (
        <p class="remark" role="alert">
          {words.tooFew(BOARDS)}
        </p>
      )}
      {progress === undefined ? (
        <Button label={words.print} look="tinted" onPress={make} />
      ) : (
        <Button
          label={words.cancel(progress, BOARDS)}
          icon="busy"
          look="tinted"
          onPress={() => worksheet.cancel()}
        />
      )}
      {sheet && <Button label={words.printAgain} onPress={() => print()} />}
    </div>
  );
}
