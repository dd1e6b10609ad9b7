// The views for learning and improving, which are downloaded together. See
// `views/shell/bundles.tsx`.

export { loadLessons } from "../../core/lesson";
export { loadParser } from "../../core/parser";
export { CheckPage } from "../study/CheckPage";
export { HowItWorksPage } from "../study/HowItWorksPage";
export { LessonMarks } from "../tutor/LessonMarks";
export { LessonPanel } from "../tutor/LessonPanel";
export { PracticePage } from "./PracticePage";
export { ResultsPage } from "./ResultsPage";
export { ReviewPanel } from "./ReviewPanel";
export { ReviewSummary } from "./ReviewSummary";
export { Stats } from "./Stats";
