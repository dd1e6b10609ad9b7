// The views that are downloaded together when a puzzle is first entered.

export { loadParser } from "../../core/parser";
export { Viewfinder, WatchBar } from "../live/WatchBar";
export { PhotoPage } from "../pictures/PhotoPage";
export { EntryScreen } from "./EntryScreen";
