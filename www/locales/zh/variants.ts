// The Chinese texts for entering a puzzle with a pocket, fixed cells, letters or a partial goal.

import type { Mismatch } from "../../core/parser";
import type { Catalogs } from "../en";
import { cellName, place } from "./grammar";

function mismatch(reason: Mismatch): string {
  switch (reason.kind) {
    case "AnyInStart":
      return "“任意”只能用在目标里。";
    case "Walls":
      return `${place(reason.row, reason.column)}在棋局和目标中必须同为固定格。`;
    case "Count":
      return `目标有 ${reason.in_goal} 个“${cellName(reason.label)}”，棋局却有 ${reason.in_start} 个。`;
    case "TooLarge":
      return `带外格或固定格的棋盘最多有 ${reason.most} 个活动格，这个有 ${reason.open} 个。`;
  }
}

export default {
  open: "我的拼图不一样",
  ordinary: "输入普通棋局",
  tools: "哪里不一样",
  toolNames: { tiles: "方块", pocket: "外格", fixed: "固定", identical: "相同", any: "任意" },
  prompts: {
    choose: "哪里不一样？“方块”里有字母和颜色。",
    pocket: "点按网格外多出的那一格所在的 +。",
    fixed: "点按每一处墙和不能移动的方块。",
    identical: "点按一个与别的方块相同的方块。",
    identicalTo: (label) => `点按每个与 ${label} 相同的方块。再点第一个即可结束。`,
    any: "点按可以放任意方块的格子。",
    replace: "选择这一格的内容。",
    whole: "已填好。请再检查一下目标。",
    "start-unfinished": "请先在“方块”里填满每一格。",
    "no-gap": "棋局需要一个空格。请点按它所在的格子。",
    "goal-unfinished": "请打开“目标”并填写。",
    "goal-has-no-gap": "目标需要一个空格或任意格。",
  },
  mismatch,
  grid: "正在输入的棋盘。键入数字或字母，用方向键选择格子。",
  cell: (row, column, label) => `${place(row, column)}：${label ? cellName(label) : "未填"}`,
  pocket: {
    above: (column) => `外格在第 ${column} 列上方`,
    below: (column) => `外格在第 ${column} 列下方`,
    left: (row) => `外格在第 ${row} 行左侧`,
    right: (row) => `外格在第 ${row} 行右侧`,
  },
  removePocket: "去掉外格",
  pad: "可放置的方块",
  place: (label) => `放入 ${cellName(label)}`,
  any: "任意",
  anyForTheRest: "其余任意",
  anyForAll: "全部任意",
  keySets: { numbers: "数字", letters: "字母", colours: "颜色" },
  briefKeySets: { numbers: "123", letters: "ABC", colours: "颜色" },
  undo: "撤销这次修改",
  classicsTitle: "或者试试经典题",
  classics: {
    rateYourMind: "RATE YOUR MIND PAL",
    pocketToy: "带外格的玩具",
    rubiksRace: "Rubik’s Race",
  },
} satisfies Catalogs["variants"];
