import { stateContext } from "../../ui/context";
import type { PictureReader } from "../reader";

export const [PictureReaderContext, usePictureReader] = stateContext<PictureReader>();
