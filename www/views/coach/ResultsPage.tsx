// "Your results": the best and the recent games at every size that has any. Each can be deleted.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Result } from "../../coach/results";
import type { Size } from "../../core";
import { sameSize } from "../../game/boards";
import { texts } from "../../locales";
import { coachTexts } from "../../locales/coach";
import { Button } from "../../ui/Button";
import { Panel } from "../../ui/Panel";
import { useApp } from "../context";
import { clock, pace } from "./clock";
import { KeepResults } from "./KeepResults";
import "./coach.css";

export function ResultsPage(): VNode {
  const app = useApp();
  const inHand = app.game.session.goal.value;
  const all = app.results.sizes.value;
  const sizes = [
    ...all.filter((size) => sameSize(size, inHand)),
    ...all.filter((size) => !sameSize(size, inHand)),
  ];
  return (
    <Panel title={texts.pages.results} onBack={() => app.closePage()}>
      {sizes.length === 0 && <p>{coachTexts.noResults}</p>}
      {sizes.map((size) => (
        <SizeTable key={coachTexts.size(size)} size={size} />
      ))}
      <p class="remark">{coachTexts.whatCounts}</p>
      <KeepResults />
      {app.results.mayUndoRemoval.value && <UndoBar />}
    </Panel>
  );
}

function SizeTable({ size }: { size: Size }): VNode {
  const { results } = useApp();
  const { fastest, shortest, recent } = results.of(size);

  function rowOf(name: string, result: Result, isBest = false): VNode {
    const { moves, milliseconds } = result;
    return (
      <tr key={name} class={isBest ? "best" : undefined}>
        <th scope="row">{name}</th>
        <td>{moves}</td>
        <td>{pace(moves, milliseconds)}</td>
        <td>{clock(milliseconds)}</td>
        <td>
          <Button
            label={coachTexts.deleteResult(moves, clock(milliseconds))}
            icon="trash"
            iconOnly
            look="quiet"
            onPress={() => results.remove(size, result)}
          />
        </td>
      </tr>
    );
  }

  return (
    <div class="figures results">
      <table aria-label={coachTexts.size(size)}>
        <thead>
          <tr>
            <th scope="col">{coachTexts.size(size)}</th>
            <th scope="col">{coachTexts.moveHead.single}</th>
            <th scope="col">{coachTexts.paceHead}</th>
            <th scope="col">{coachTexts.time}</th>
            <th scope="col">
              <span class="visually-hidden">{coachTexts.deleteHead}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {fastest && rowOf(coachTexts.fastest, fastest, true)}
          {shortest && rowOf(coachTexts.shortest, shortest, true)}
          {recent.map((result, age) => rowOf(coachTexts.gamesAgo(age), result))}
        </tbody>
      </table>
    </div>
  );
}

/** Offers to undo a deletion. Takes the focus if the focused delete button went with its row. */
function UndoBar(): VNode {
  const { results } = useApp();
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) button.current?.focus({ preventScroll: true });
  }, [results.sizes.value]);
  return (
    <div class="remark-row undo-deletion">
      <p aria-live="polite">{coachTexts.deleted}</p>
      <Button
        label={coachTexts.undo}
        icon="undo"
        look="quiet"
        buttonRef={button}
        onPress={() => results.undoRemoval()}
      />
    </div>
  );
}
