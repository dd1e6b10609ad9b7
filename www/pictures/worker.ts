import { cutPieces, loadPictures, readPicture } from "../core/pictures";
import { exposeTasks } from "../engine/expose";
import * as frames from "./frames";

const tasks = { readPicture, cutPieces, ...frames };

export type PictureTasks = typeof tasks;

exposeTasks(loadPictures, tasks);
