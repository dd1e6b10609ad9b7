// What the page keeps of a lesson. The tutor works out all the rest from the moves.

export interface Lesson {
  /** The cursor at which the lesson began. */
  from: number;
  /** The name of the technique that is practised alone, if one is. */
  drill?: string | undefined;
}
