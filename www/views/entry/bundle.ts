// The views that are downloaded together when a puzzle is first entered.

export { loadReader } from "../../core/reader";
export { Viewfinder, WatchBar } from "../live/WatchBar";
export { PhotoPage } from "../pictures/PhotoPage";
export { EntryScreen } from "./EntryScreen";
