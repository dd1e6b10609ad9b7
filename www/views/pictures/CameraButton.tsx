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
 * Renders a "Take a photo" button, or nothing where `canCapture` is false. It is separate from the
 * ordinary file input, for which Chrome on Android 14 and later opens a picker with no camera.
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
