import type { PictureReader } from "../../pictures/reader";
import { stateContext } from "../../ui/context";

export const [PictureReaderContext, usePictureReader] = stateContext<PictureReader>();
