// The texts of watching a screen or the camera.

export default {
  watch: { screen: "Watch my screen", camera: "Use the camera" },
  stop: "Stop watching",
  preview: "What is being watched",
  seen: {
    seeking: "Looking for the puzzle…",
    "doubtful-numbers": "The numbers are unclear. Show one whole board.",
    "doubtful-pieces": "It is not clear how the pieces fit",
    own: "Show your game, or make a move in it",
    board: "Following your board",
    hidden: "A tile is hidden",
    lost: "The board is out of sight",
  },
  frozen: { screen: "Waiting for a new picture of your screen", camera: "The camera is paused" },
  slipped: "That was a different move. Here is the new way.",
  point: "Point at the game",
  pointing: "Tap the game, or drag a box around it",
  wholeScreen: "Watch the whole screen",
  checkPieces: "Check the pieces",
};
