import type { Catalogs } from "../en";
import { moves, shape, WAYS } from "./grammar";

export default {
  waiting: "等待搜索结束…",

  left: (left, proven) => `${proven ? "还剩" : "至多"} ${left}`,
  option: ({ tile, direction }, left, proven, metric) =>
    `${tile ?? "碎片"} 向${WAYS[direction]}后${proven ? "" : "至多"}还剩 ${moves(left, metric)}`,
  time: "用时",
  counts: (made, runs, pace) => `${made} 步 · ${runs} 次点按 · 每秒 ${pace} 块`,

  nothingToReview: "先走几步，每一步都会与最佳走法比较。",
  unreachable: "没有通往目标的走法，所以无从比较。",
  reviewing: "正在复盘…",
  reviewed: (done, total, metric) => `正在复盘… ${done} / ${moves(total, metric)}`,
  took: (taken, enough, metric) =>
    `你用了 ${moves(taken, metric)}；${moves(enough, metric)}就够了。`,
  takes: (taken, enough, metric) =>
    `本局从头到尾要 ${moves(taken, metric)}；${moves(enough, metric)}就够了。`,
  unbeaten: (taken, proven, metric) =>
    `共 ${moves(taken, metric)}，${proven ? "不存在" : "没有找到"}更短的走法。`,
  underWay: (made, atFirst, left, metric) =>
    `走了 ${moves(made, metric)}，离目标还有 ${moves(left, metric)}；开局时是 ${moves(atFirst, metric)}。`,
  uncertain: "这里比较的是目前找到的最佳走法，结论都不确定。",
  lookLonger: "再找一会儿",
  chart: (atFirst, most, atLast) =>
    `全局的剩余步数：开局 ${atFirst} 步，最多 ${most} 步，最后 ${atLast} 步。`,
  chartCaption: { single: "剩余步数", multi: "剩余点按次数" },
  slips: (slips, certain, metric) => {
    if (slips === 0) return certain ? "每一步都离目标更近。" : "没有发现走远的步子。";
    return `有 ${moves(slips, metric)}${certain ? "" : "可能"}${metric === "single" ? "离目标更远了" : "没有更接近目标"}。`;
  },
  slipList: { single: "走远了的步子", multi: "没有更接近目标的点按" },
  slip: (place, certain, metric) => `第 ${moves(place, metric)}${certain ? "" : "？"}`,
  moreSlips: "更多",
  failed: "没能复盘这一局。",
  tryAgain: "再试一次",
  perfect: "完美的一局！",
  home: "所有方块都已归位。",
  homeWithSlips: (slips) => `完成了，途中失误 ${slips} 次。`,
  seeReview: "查看复盘",

  stage: "阶段",
  moveHead: { single: "步数", multi: "点按" },
  fewest: "最少",
  split: (row) => (row === undefined ? "最后两行" : `第 ${row + 1} 行`),
  mostToGain: (row, excess, metric) =>
    `最值得练的是${row === undefined ? "最后两行" : `第 ${row + 1} 行`}，可省 ${moves(excess, metric)}。`,

  results: (size) => `你的 ${shape(size)}`,
  paceHead: "块/秒",
  fastest: "最快",
  shortest: "最短",
  gamesAgo: (age) => (age === 0 ? "最近一局" : `往前 ${age} 局`),
  whatCounts: "只记本设备上没有求助、没有撤销的对局。最佳成绩只算随机打乱的棋盘。",

  exercise: (metric) =>
    `按难度打乱：棋盘离目标恰好是所选的${metric === "single" ? "步数" : "点按次数"}。`,
  distance: "离目标的距离",
  deal: "出题",
  levels: { easy: "简单", medium: "中等", hard: "困难" },
} satisfies Catalogs["coach"];
