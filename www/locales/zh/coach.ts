// The texts of the timer, the read-out, the review, Practice and Your results, in Chinese.

import type { Catalogs } from "../en";
import { moves, shape, WAYS } from "./grammar";

export default {
  waiting: "等待搜索结束…",

  left: (left, proven, metric) => `${proven ? "" : "至多"}还剩 ${moves(left, metric)}`,
  option: ({ label, direction }, left, proven, metric) =>
    `${label ?? "碎片"} 向${WAYS[direction]}后${proven ? "" : "至多"}还剩 ${moves(left, metric)}`,
  time: "用时",
  counts: (made, runs, pace) => `${made} 步 · ${runs} 次点按 · 每秒 ${pace} 块`,

  nothingToReview: "先走几步。复盘会把每一步与最佳走法比较。",
  unreachable: "这个棋盘无解，所以没有可比较的最佳走法。",
  reviewing: "正在复盘…",
  reviewed: (done, total, metric) => `正在复盘… ${done} / ${moves(total, metric)}`,
  took: (taken, enough, metric) =>
    `你用了 ${moves(taken, metric)}，其实 ${moves(enough, metric)}就够了。`,
  takes: (taken, enough, metric) =>
    `本局共 ${moves(taken, metric)}，其实 ${moves(enough, metric)}就够了。`,
  unbeaten: (taken, proven, metric) =>
    `共 ${moves(taken, metric)}，${proven ? "不存在" : "没有找到"}更短的走法。`,
  underWay: (made, atFirst, left, metric) =>
    `走了 ${moves(made, metric)}，离目标还有 ${moves(left, metric)}；开局时是 ${moves(atFirst, metric)}。`,
  uncertain: "这次复盘比较的是目前找到的最佳走法，可能还有更短的。",
  lookLonger: "再找一会儿",
  chart: (atFirst, most, atLast) =>
    `本局中离目标的距离：开局 ${atFirst}，最远 ${most}，最后 ${atLast}。`,
  chartCaption: { single: "离目标的步数", multi: "离目标的点按次数" },
  slips: (slips, certain, metric) => {
    if (slips === 0) return certain ? "每一步都离目标更近。" : "没有发现多余的步子。";
    return `有 ${moves(slips, metric)}${certain ? "" : "可能"}${metric === "single" ? "离目标更远了" : "没有更接近目标"}。`;
  },
  pickSlip: "选一个，看看更好的走法。",
  slipList: { single: "走远了的步子", multi: "没有更接近目标的点按" },
  slip: (place, certain, metric) => `第 ${moves(place, metric)}${certain ? "" : "？"}`,
  moreSlips: "显示更多",
  better: (place, certain, metric) => `${certain ? "" : "可能"}比第 ${moves(place, metric)}更好`,
  leftTheGoal: (place, metric) => `在第 ${moves(place, metric)}之前就已经解开了。`,
  backToEnd: "回到最后一步",
  failed: "没能复盘这一局。",
  tryAgain: "再试一次",
  perfect: "完美的一局！",
  enough: (enough, metric) => `其实 ${moves(enough, metric)}就够了。`,
  seeReview: "查看复盘",

  byStage: "逐行分析",
  stage: "阶段",
  moveHead: { single: "步数", multi: "点按" },
  fewest: "最少",
  split: (row) => (row === undefined ? "最后两行" : `第 ${row + 1} 行`),
  rest: "其余",
  extraTapsHead: "多余的点按",
  extraTaps: (taps) => `点按一排中最远的方块，可以一次推动整排，这样能少点 ${taps} 次。`,
  wholeGame: "整局",
  mostToGain: (row, gain, metric) =>
    `最值得练的是${row === undefined ? "最后两行" : `第 ${row + 1} 行`}，至多可省 ${moves(gain, metric)}。`,
  fewestAlone: "“最少”只看单个阶段。某一行完成得更早，后面可能反而更长。",

  size: shape,
  noResults: "还没有成绩。打乱棋盘，不靠帮助解开一局吧。",
  paceHead: "块/秒",
  fastest: "最快用时",
  shortest: "最少步数",
  gamesAgo: (age) => (age === 0 ? "最近一局" : `往前 ${age} 局`),
  deleteHead: "删除",
  deleteResult: (made, time) => `删除成绩：${moves(made)}，用时 ${time}`,
  deleted: "已删除这条成绩。",
  undo: "撤销",
  keeping: {
    why: "浏览器可能会删除你的成绩：Safari 在七天没有访问后就会删除。导出成绩可以留作备份，或带到另一台设备上。",
    export: "导出成绩",
    import: "导入成绩",
    imported: {
      merged: "成绩已导入。每种尺寸保留最佳成绩和最多 12 局最近的对局。",
      "nothing-new": "没有变化：文件里没有更好的成绩，也没有列表还能容纳的新对局。",
    },
    tooLarge: (megabytes) => `文件太大：上限是 ${megabytes} MB。你的成绩没有变化。`,
    failed: {
      unreadable: "无法打开这个文件。你的成绩没有变化。",
      "not-results": "这不是由“导出成绩”生成的完整文件。你的成绩没有变化。",
      "newer-version": "这个文件来自更新版本的 Slidepath。请更新页面后再试。你的成绩没有变化。",
      damaged: "这个成绩文件已损坏。你的成绩没有变化。",
      unsaved: "成绩已导入，但浏览器未能保存。请保留这个文件。",
    },
    persist: "请浏览器保留成绩",
    persistent: "浏览器已同意保留你的成绩，直到你删除它们。",
  },
  whatCounts:
    "第一次尝试就解开、没有求助也没有撤销的对局才计入成绩。最佳成绩只算随机打乱的棋盘。成绩只保存在本设备上。",

  ordinaryOnly: "练习只用普通棋盘。你的棋局会保留在之前的棋局里。",
  exerciseTitle: "选择难度",
  exercise: (metric) =>
    `出一个棋盘，离目标恰好是所选的${metric === "single" ? "步数" : "点按次数"}。`,
  distance: "离目标的距离",
  deal: "出题",
  worksheet: {
    title: "练习卷",
    about: (boards) => `打印 ${boards} 个由易到难的不同棋盘，答案另起一页。`,
    easiest: "最简单的棋盘",
    to: "至",
    hardest: "最难的棋盘",
    print: "打印练习卷",
    printAgain: "再打印同一份",
    cancel: (ready, boards) => `取消（已完成 ${ready}/${boards}）`,
    tooFew: (boards) => `这个范围内不同的棋盘不足 ${boards} 个。请扩大范围，或选择更大的尺寸。`,
    heading: "数字华容道",
    name: "姓名：",
    task: (metric) =>
      `用所示的${metric === "multi" ? "点按次数" : "步数"}把每个棋盘变成目标的样子，并按顺序写下你${metric === "multi" ? "点按" : "滑动"}的方块。`,
    key: "答案",
    aboutKey: (metric) =>
      `按顺序${metric === "multi" ? "点按" : "滑动"}这些方块。一个棋盘可能还有其他同样短的答案。`,
  },
  levels: { easy: "简单", medium: "中等", hard: "困难" },
} satisfies Catalogs["coach"];
