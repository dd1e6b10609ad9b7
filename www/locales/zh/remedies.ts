// The Chinese texts for a board that cannot be solved.

import type { Obstacle, Place } from "../../core/parser";
import type { Catalogs } from "../en";
import { GOALS, place } from "./grammar";

const parity = (number: number): string => (number % 2 === 0 ? "偶数" : "奇数");

const at = ({ row, column }: Place): string => place(row, column);

function obstacle(reason: Obstacle): string {
  switch (reason.kind) {
    case "BlankCutOff":
      return "墙挡住了空格，它到不了目标要求的位置。";
    case "CellCutOff":
      return `目标要求“${reason.label}”在${at(reason.place)}，但墙把这一格与空格隔开了。`;
    case "NarrowPassage":
      return `“${reason.label}”要到${at(reason.place)}，就得在只有一格宽的通道里越过别的方块。`;
    case "RingOrder":
      return `经过${at(reason.place)}的环上，方块只能绕圈，而目标要求另一种顺序。`;
    case "Parity":
      return "无论怎么滑，最后总有两个方块位置对调。";
    case "RoomParity":
      return `无论怎么滑，${at(reason.place)}所在的区域里总有两个方块位置对调。`;
    case "EveryEnding":
      return `无论空格停在哪里都不行。例如停在${at(reason.place)}：${obstacle(reason.there)}`;
  }
}

export default {
  obstacle,
  checkVariant: "请对照实物检查棋盘和目标。",
  check: "请检查是否有两个方块输反了。",
  checkPieces: "可能有两块碎片被认反了。",
  usual: "改用常规目标：空格在最后",
  swap: "对调两个方块",
  swapping: (chosen) => (chosen === 0 ? "请点按第一个方块。" : "再点按另一个方块。"),
  near: (name, distance) =>
    `改用“${GOALS[name]}”目标：${distance === 0 ? "已经到达" : `只差 ${distance} 步`}`,
  exchange: ([one, other]) => `解到只剩 ${one} 和 ${other} 对调`,
  exchangePieces: "解到只剩最后两块碎片对调",
  why: "为什么无解？",
  argument: ({ exchanges, blankSteps }) =>
    "每走一步，空格都与一个方块对调，同时移动一格。所以一个棋盘所需的对调次数和空格的步数，要么同为偶数，要么同为奇数。" +
    `这个棋盘需要对调 ${exchanges} 次（${parity(exchanges)}），空格却离原位 ${blankSteps} 格（${parity(blankSteps)}）。` +
    "装错了的玩具，最多只能解到剩两个方块对调。",
} satisfies Catalogs["remedies"];
