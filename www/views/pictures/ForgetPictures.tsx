import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { texts } from "../../locales";
import { forgetPictures, rememberedPictures } from "../../pictures/remembered";
import { Button } from "../../ui/Button";

/** The setting that forgets the finished pictures, if any are remembered. */
export function ForgetPictures(): VNode | null {
  const count = useSignal(0);
  async function recount(): Promise<void> {
    count.value = (await rememberedPictures()).length;
  }
  useEffect(() => void recount(), []);
  if (count.value === 0) return null;
  return (
    <div class="setting">
      <Button
        label={texts.forgetPictures(count.value)}
        onPress={() => forgetPictures().then(recount)}
      />
    </div>
  );
}
