import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Notices } from "../platform/notices";

/** A context for a feature's state, and the hook that reads it. */
export function stateContext<State>(): [Context<State | undefined>, () => State] {
  const context = createContext<State | undefined>(undefined);
  function useProvided(): State {
    const state = useContext(context);
    if (!state) throw new Error("A view was drawn outside the provider of its state.");
    return state;
  }
  return [context, useProvided];
}

export const [NoticesContext, useNotices] = stateContext<Notices>();
