export default {
  watch: { screen: "Watch my screen", camera: "Use the camera" },
  stop: "Stop watching",
  preview: "What is being watched",
  seen: {
    seeking: "Looking for the puzzle…",
    "doubtful-numbers": "Show one whole board, clearly",
    "doubtful-pieces": "Not sure how the pieces fit",
    own: "Show your game, or make a move in it",
    board: "Following your board",
    hidden: "A tile is hidden",
    lost: "The board is out of sight",
  },
  slipped: "Not that move. Here is the way on.",
  checkPieces: "Check the pieces",
};
