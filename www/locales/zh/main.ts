// The Chinese texts of the game and the page around it.

import type { Metric } from "../../core";
import type { Run } from "../../core/moves";
import type { Catalogs } from "../en";
import { notice, reason } from "./faults";
import { cellName, GOALS, moves, piecesOf, place, shape, tilesOf, WAYS } from "./grammar";

const HELPS = {
  hint: "你用了提示，",
  solution: "你看过解法，",
  lesson: "你用了教学，",
  undo: "你退回过一步，",
  review: "你看过复盘，",
  "moves-left": "显示过剩余步数，",
  distance: "你看过最少步数，",
  "given-moves": "棋局自带走法，",
  watching: "走法来自实时跟随，",
  over: "已经完成过一次，",
  unknown: "",
};

function moveOf(run: Run, metric: Metric): string {
  if (metric === "multi" && !run.isAmbiguous) return `点按 ${cellName(run.labels.at(-1) ?? "")}`;
  return `把 ${tilesOf(run)} 向${WAYS[run.direction]}滑`;
}

export default {
  name: "Slidepath",
  title: "Slidepath：数字华容道与滑块拼图求解器",
  language: "语言",
  loading: "正在加载 Slidepath…",
  notice,
  unreadable: (cause) => `无法读取：${reason(cause)}。`,
  dismiss: "知道了",
  back: "返回",
  updateReady: "新版本已就绪。棋局会保留。",
  offlineReady: "已可离线使用。",
  update: "更新",
  reload: "刷新",
  browsersThatWork: (browsers) =>
    `请用 ${browsers.join("、")} 或更新的浏览器打开同一网址。网址里的棋局不会丢失。`,

  moves,
  status: {
    ready: "把方块滑回原位",
    playing: (made, metric) => `已走 ${moves(made, metric)}`,
    unsolvable: "这个棋盘无解",
    searching: "正在搜索…",
    solved: (made, metric) => (made === 0 ? "已完成" : `${moves(made, metric)}完成`),
    shortest: { single: "已是最短", multi: "已是最少" },
    bestSoFar: "目前找到的最佳解",
    bestFound: "找到的最佳解",
    recorded: "来自链接",
  },

  board: "棋盘。用方向键滑动方块。",
  tileName: cellName,
  tile: (label, row, column) => `方块 ${cellName(label)}，${place(row, column)}`,

  instruction: moveOf,
  nextUp: (run, metric) => `下一步，${moveOf(run, metric)}`,
  slid: ({ label, direction }) => `${cellName(label)} 已向${WAYS[direction]}滑`,
  aroundPiece: (direction, metric) =>
    metric === "multi" ? ["点按", ""] : ["把", `向${WAYS[direction]}滑`],
  pieceInstruction: (move, metric) =>
    metric === "multi"
      ? `点按第 ${move.row} 行第 ${move.column} 列的碎片`
      : `把${piecesOf(move)}向${WAYS[move.direction]}滑`,
  pieceSlid: (direction) => `一块碎片已向${WAYS[direction]}滑`,
  fromMove: (place, metric) => `（从第 ${moves(place, metric)}起）`,
  solutionCount: (count, metric) => {
    const kind = metric === "multi" ? "点按最少的解法" : "最短解法";
    return count === 1 ? `这是唯一的${kind}。` : `${kind}共有 ${count} 种，这是其中之一。`;
  },
  afterwards: "然后",
  aim: "自己动手，或按“求解”跟着走。",
  aimUnderWay: "继续滑动，直到棋盘和目标一样。",
  unsolvable: "无论怎么滑，最后都会有两个方块位置互换。",
  allInPlace: "所有方块都已归位。",
  uncounted: (help = "unknown") => `${HELPS[help]}这一局不计入成绩。`,

  solve: "求解",
  stop: "停止",
  lowerBound: (lowerBound, metric) => `任何解法都至少需要 ${moves(lowerBound, metric)}。`,
  mayBeShorter: "也许还有更短的走法。",
  lookForShorter: "寻找更短的解",
  offerSaves: (saves, metric) => `另一种走法从这里起可省 ${moves(saves, metric)}。`,
  offerBegins: (run, metric) => `先${moveOf(run, metric)}。`,
  takeOffer: "改用它",
  next: "下一步",
  nextGroup: (count, metric) => `前进 ${moves(count, metric)}`,
  previous: "上一步",
  play: "播放",
  pause: "暂停",
  shuffle: "打乱",
  share: "分享",
  setAside: "上一局已收起。",
  draftSetAside: "刚才输入的内容已收起。",
  undo: "撤销",
  sideLine: "试走",
  onSideLine: "你正在试别的走法，原局不受影响。",
  backToGame: "回到原局",
  keepSideLine: "保留这些走法",

  stuck: "手上的拼图卡住了？",
  stuckHow: "给一张截图或照片，Slidepath 就能读出棋局。图片不会离开你的设备。",
  fromPicture: "从图片识别",
  teachMe: "教教我",
  hint: "提示",
  seekingHint: "正在寻找提示…",
  suggestion: (certain, insteadOf) => {
    if (insteadOf) return `${certain ? "" : "可能"}比本局的第 ${insteadOf} 步更好`;
    return certain ? "提示：最短解法从这一步开始" : "提示：目前找到的最好一步";
  },
  exerciseLength: (distance, metric) => `这一局最少 ${moves(distance, metric)}可以完成。`,
  more: "更多",
  pages: {
    practice: "练习",
    results: "我的成绩",
    check: "检查答案",
    how: "原理",
    photo: "用照片来玩",
    earlier: "之前的棋局",
    shortcuts: "键盘快捷键",
  },
  earlier: {
    about: "选一局，从离开的地方继续。最近十局保存在这台设备上。",
    none: "还没有。你输入或走过的棋局被换掉后，会出现在这里。",
    origins: {
      shuffle: "随机打乱",
      exercise: "练习",
      drill: "技巧训练",
      link: "来自链接",
      entered: "自己的棋局",
      remedy: "自己的棋局，换了目标",
      watched: "实时跟随",
    },
    untouched: "还没有走",
    inLesson: (state) => `${state} · 教学中`,
    withSolution: (state) => `${state} · 已有解法`,
    draft: "输入到一半的棋局",
    draftState: "尚未完成",
  },
  shortcuts: {
    slide: "朝该方向滑动方块",
    slideByLetters: "同上，用左手",
    space: "空格键",
    group: "走完显示的这几步",
    undo: "退回一步",
    redo: "重走这一步",
    paste: "粘贴棋盘或图片",
    back: "关闭菜单或页面",
    list: "显示这个列表",
  },
  theme: "主题",
  themes: { system: "跟随系统", light: "浅色", dark: "深色" },
  readOutCosts: "这样的棋局不计入成绩",
  readOut: "显示剩余步数",
  readAloud: "朗读走法",
  afterSlip: (step) => `走错了。${step}`,
  float: "悬浮在游戏上方",
  timer: "显示计时",
  numbers: "在照片上显示数字",
  pieceNumbers: "在碎片上显示数字",
  photoGoal: "目标：完整的图片",

  position: "走法中的位置",
  counter: (at, total) => `${at} / ${total}`,
  positionValue: (at, total, metric) => `共 ${moves(total, metric)}，已走 ${moves(at, metric)}`,
  speed: "速度",

  moveList: "走法",
  review: "复盘",
  listedMove: (place, run, metric) => `第 ${place} 步：${moveOf(run, metric)}`,
  listedPiece: (place, move) => `第 ${place} 步：${piecesOf(move)}向${WAYS[move.direction]}`,
  hideSolution: "隐藏解法",
  howToPlay: "点按或滑动与空格同行、同列的方块，也可以用方向键。",

  size: "尺寸",
  sizeChoice: shape,
  sizeButton: (size) => `尺寸：${shape(size)}`,
  columns: "列数",
  rows: "行数",
  zoomIn: "放大",
  zoomOut: "缩小",
  settings: "设置",
  goal: "目标",
  goalPicture: (rows) => `目标：${rows.map((row) => row.map(cellName).join(" ")).join("，")}`,
  goalNames: GOALS,
  goalCaption: (name) => `目标：${name ? GOALS[name] : "自定"}`,
  changeGoal: "更改目标",
  ownGoal: "这个棋局有自定的目标。",

  fewestTaps: "最少点按",
  fewestTapsMeans: "点一次可滑动一排",

  enter: "输入我的棋局",
  correct: "更正棋盘",
  checkPicture: "对照图片检查",
  cancel: "取消",

  copyMoves: "复制为文本",
  delivery: { copied: "链接已复制", "handed-over": "链接已发送", manual: "请复制这个链接" },
} satisfies Catalogs["main"];
