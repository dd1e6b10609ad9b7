// Gives the picture's views the reader of the draft's picture.

import { editorOf } from "../../entry/editor";
import type { PictureReader } from "../../pictures/reader";
import { useApp } from "../context";

export const usePictureReader = (): PictureReader => editorOf(useApp()).pictureReader;
