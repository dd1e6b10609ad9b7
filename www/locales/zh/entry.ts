// The Chinese texts for entering a puzzle by taps or as text.

import type { Catalogs } from "../en";
import { question } from "./faults";
import { place, shape, tileName } from "./grammar";

export default {
  title: "输入你的棋局",
  puzzle: "棋局",
  part: "要输入的内容",
  grid: "正在输入的棋盘。可直接键入数字，用方向键选择格子。",
  cell: (row, column, tile, doubtful) =>
    `${place(row, column)}：${tile === null ? "未填" : tileName(tile)}${doubtful ? "，不确定" : ""}`,
  pad: "数字",
  place: (tile) => `放入 ${tileName(tile)}`,
  gap: "空格",
  typingHint: "也可以直接键入数字，用空格键分隔。0 表示空格。",
  erase: "删除",
  paste: "粘贴棋盘",
  pasteExample: "或粘贴棋盘",
  accept: "使用这个棋盘",
  fill: (row, column) => `${place(row, column)}是什么？`,
  replace: "请为这一格选择正确的数字。",
  swap: "请选一个数字，或要对调的格子。",
  whole: "点按任意一格可更正。",
  read: (size) => `读作 ${shape(size)}。点按格子可更正。`,
  readWith: (size, hasGoal, length) =>
    `读作 ${shape(size)}，带有${[hasGoal && "目标", length > 0 && ` ${length} 步走法`].filter(Boolean).join("和")}。`,
  confirm: "这样对吗？点按格子可更正。",
  question,
  movesReadAs: {
    blank: "走法按空格移动的方向解读。",
    tile: "走法按方块移动的方向解读。",
    numbers: "走法按方块的数字解读。",
  },
  illegal: (place, length) =>
    `${length} 步中的第 ${place} 步走不通，所以${place > 1 ? "棋局停在它之前" : "一步也不走"}。`,
  twoBoards: "文本里有两个棋盘。其中一个是目标吗？",
  start: "起始",
  usualGoal: "常规目标",
  myGoal: "我的目标",
  exchange: "对调起始棋盘和目标",
  exchangeBriefly: "对调",
  foundBoard: (place, tiles) => `第 ${place} 个棋盘：${tiles.map(tileName).join(" ")}`,
  whichBoard: "文本中的棋盘",
  boardOf: (place, count) => `第 ${place} 个棋盘，共 ${count.toLocaleString("zh")} 个`,
  previousBoard: "上一个棋盘",
  nextBoard: "下一个棋盘",
  onlyFirst: (count) => `这里只能从前 ${count} 个中选择。`,
  tooLong: (bytes) => `文本超出了页面可读取的 ${bytes / 1e6} MB。`,
  shapeless: "这些方块可以排成不止一种形状。是哪一种？宽在前，高在后。",
  readAs: (size) => `读作 ${shape(size)}`,
  repeated: (tile) => `棋盘上已经有 ${tileName(tile)} 了。`,
  tooLarge: (tile) => `这个棋盘没有方块 ${tile}。`,
  tapGap: "请选择目标，或点按空格最终所在的格子。",
  goalByHand: "逐格输入目标",
  standardGoals: "常用目标",
  goalIs: (name) => `目标：${name}`,
  ownGoal: "自定",
  goalUnfinished: "目标还没有填完。",
  boardUnfinished: "目标已设好。请打开“棋局”。",
  sizesDiffer: "目标和棋局的尺寸不同。",
} satisfies Catalogs["entry"];
