import { cutPieces, findBoard, loadPictures, readPicture } from "../core/pictures";
import { exposeTasks } from "../engine/expose";

const tasks = { findBoard, readPicture, cutPieces };

export type PictureTasks = typeof tasks;

exposeTasks(loadPictures, tasks);
