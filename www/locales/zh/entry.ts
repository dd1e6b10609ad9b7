import type { Catalogs } from "../en";
import { place, shape, tileName } from "./grammar";

export default {
  puzzle: "棋局",
  part: "要输入的内容",
  grid: "正在输入的棋盘。可直接键入数字，用方向键选择格子。",
  cell: (row, column, tile, doubtful) =>
    `${place(row, column)}：${tile === null ? "未填" : tileName(tile)}${doubtful ? "，不确定" : ""}`,
  pad: "数字",
  place: (tile) => `放入 ${tileName(tile)}`,
  blank: "空格",
  erase: "删除",
  paste: "粘贴棋盘",
  pasteExample: "或粘贴棋盘",
  accept: "使用这个棋盘",
  fill: (row, column) => `${place(row, column)}是什么？`,
  replace: "请为这一格选择正确的数字。",
  swap: "请选一个数字，或要对调的格子。",
  whole: "已填完。点按任意一格可更正。",
  read: (size, others) =>
    others > 0
      ? `读作 ${shape(size)}：${others + 1} 个棋盘中的第一个。`
      : `读作 ${shape(size)}。点按格子可更正。`,
  tooLong: (bytes) => `文本超出了页面可读取的 ${bytes / 1e6} MB。`,
  shapeless: "这些方块可以排成不止一种形状。是哪一种？宽在前，高在后。",
  readAs: (size) => `读作 ${shape(size)}`,
  repeated: (tile) => `棋盘上已经有 ${tileName(tile)} 了。`,
  tooLarge: (tile) => `这个棋盘没有方块 ${tile}。`,
  tapBlank: "请点按空格最终所在的格子。",
  goalByHand: "逐格输入目标",
  standardGoals: "常用目标",
  goalIs: (name) => `目标：${name}`,
  ownGoal: "自定",
  goalUnfinished: "目标还没有填完。",
  boardUnfinished: "目标已设好。请输入棋局。",
  sizesDiffer: "目标和棋局的尺寸不同。",
} satisfies Catalogs["entry"];
