import { cutPieces, loadPictures, readPicture } from "../core/pictures";
import { exposeTasks } from "../engine/expose";

const tasks = { readPicture, cutPieces };

export type PictureTasks = typeof tasks;

exposeTasks(loadPictures, tasks);
