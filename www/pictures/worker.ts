// The entry point of the picture worker, which reads pictures and video frames off the main thread.
// remote.ts is the page's handle on it.

import { cutPieces, loadPictures, readPicture } from "../core/pictures";
import { exposeTasks } from "../engine/expose";
import * as frames from "./frames";

const tasks = { readPicture, cutPieces, ...frames };

export type PictureTasks = typeof tasks;

exposeTasks(loadPictures, tasks);
