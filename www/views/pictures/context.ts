// Gives the picture views the draft's `PictureReader`.

import { editorOf } from "../../entry/editor";
import type { PictureReader } from "../../pictures/reader";
import { useApp } from "../context";

export const usePictureReader = (): PictureReader => editorOf(useApp()).pictureReader;
