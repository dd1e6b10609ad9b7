import type { Catalogs } from "../en";
import { WAYS } from "./grammar";

export default {
  waiting: "等待搜索结束…",

  left: (left, proven) => `${proven ? "还剩" : "至多"} ${left} 步`,
  option: ({ tile, direction }, left, proven) =>
    `${tile ?? "碎片"} 向${WAYS[direction]}后${proven ? "" : "至多"}还剩 ${left} 步`,
  time: "用时",
  counts: (made, runs) => `${made} 步 · ${runs} 次连滑`,

  nothingToReview: "先走几步，每一步都会与最佳走法比较。",
  unreachable: "没有通往目标的走法，所以无从比较。",
  reviewing: "正在复盘…",
  reviewed: (done, total) => `正在复盘… ${done} / ${total} 步`,
  took: (taken, enough) => `你用了 ${taken} 步；${enough} 步就够了。`,
  takes: (taken, enough) => `本局从头到尾要 ${taken} 步；${enough} 步就够了。`,
  unbeaten: (taken, proven) => `共 ${taken} 步，${proven ? "不存在" : "没有找到"}更短的走法。`,
  underWay: (made, atFirst, left) =>
    `走了 ${made} 步，离目标还有 ${left} 步；开局时是 ${atFirst} 步。`,
  uncertain: "这里比较的是目前找到的最佳走法，结论都不确定。",
  lookLonger: "再找一会儿",
  chart: (atFirst, most, atLast) =>
    `全局的剩余步数：开局 ${atFirst} 步，最多 ${most} 步，最后 ${atLast} 步。`,
  chartCaption: "剩余步数",
  slips: (slips, certain) => {
    if (slips === 0) return certain ? "每一步都离目标更近。" : "没有发现走远的步子。";
    return `有 ${slips} 步${certain ? "" : "可能"}离目标更远了。`;
  },
  slipList: "走远了的步子",
  slip: (place, certain) => `第 ${place} 步${certain ? "" : "？"}`,
  moreSlips: "更多",
  failed: "没能复盘这一局。",
  tryAgain: "再试一次",
  perfect: "完美的一局！",
  home: "所有方块都已归位。",
  homeWithSlips: (slips) => `完成了，途中失误 ${slips} 次。`,
  seeReview: "查看复盘",

  exercise: "按难度打乱：棋盘离目标恰好是所选的步数。",
  distance: "离目标的距离",
  deal: "出题",
  levels: { easy: "简单", medium: "中等", hard: "困难" },
} satisfies Catalogs["coach"];
