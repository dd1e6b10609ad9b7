// A button that opens the device's camera app for a photo.

import type { VNode } from "preact";
import { pictureTexts } from "../../locales/pictures";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";

/** Whether a file input can open the camera. Only mobile browsers define the `capture` property. */
export function canCapture(): boolean {
  return "capture" in HTMLInputElement.prototype;
}

interface Props {
  label: string;
  onChoose(file: File): void;
}

/**
 * Draws nothing where `canCapture` is false. The ordinary file input is not enough, because Chrome
 * on Android 14 and later answers it with a photo picker that has no camera.
 */
export function CameraButton({ label, onChoose }: Props): VNode | null {
  if (!canCapture()) return null;
  return (
    <FileButton label={label} capture="environment" onChoose={onChoose}>
      <Icon name="camera" />
      <span>{pictureTexts.takePhoto}</span>
    </FileButton>
  );
}
