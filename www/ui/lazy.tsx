import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { setLanguage } from "../locales";
import { useNotices } from "./context";

/** A view that is downloaded when it is first drawn. `fallback` is drawn until it has arrived. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props & { fallback?: VNode; onFailure?(): void }> {
  const loaded = signal<FunctionComponent<Props>>();
  return (props) => {
    const notices = useNotices();
    useLayoutEffect(() => {
      load().then(
        async (view) => {
          // English is used for texts that cannot be fetched.
          await setLanguage().catch(() => undefined);
          loaded.value = view;
        },
        (error) => {
          notices.showError("load-failed", error);
          props.onFailure?.();
        },
      );
    }, []);
    const View = loaded.value;
    return View ? <View {...props} /> : props.fallback;
  };
}
