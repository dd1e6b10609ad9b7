import type { Catalogs } from "../en";
import { notice, reason } from "./faults";
import { GOALS, place, shape, tileName, tilesOf, WAYS } from "./grammar";

export default {
  name: "Slidepath",
  title: "Slidepath：数字华容道与滑块拼图求解器",
  language: "语言",
  loading: "正在加载 Slidepath…",
  notice,
  unreadable: (cause) => `无法读取：${reason(cause)}。`,
  dismiss: "知道了",
  close: "关闭",
  updateReady: "新版本已就绪。棋局会保留。",
  offlineReady: "已可离线使用。",
  update: "更新",
  reload: "刷新",
  browsersThatWork: (browsers) =>
    `请用 ${browsers.join("、")} 或更新的浏览器打开同一网址。网址里的棋局不会丢失。`,

  moves: (count) => `${count} 步`,
  status: {
    ready: "随时可以开始",
    playing: (made) => `已走 ${made} 步`,
    unsolvable: "这个棋盘无解",
    searching: "正在搜索…",
    solved: (made) => (made === 0 ? "已完成" : `${made} 步完成`),
    shortest: "已是最短",
    bestSoFar: "目前找到的最佳解",
    bestFound: (lowerBound) => `找到的最佳解；不少于 ${lowerBound} 步`,
    recorded: "按记录",
  },

  board: "棋盘。用方向键滑动方块。",
  tile: (tile, row, column) => `方块 ${tile}，${place(row, column)}`,

  slide: (run) => `把 ${tilesOf(run)} 向${WAYS[run.direction]}滑`,
  toSlide: (run) => `下一步，${tilesOf(run)} 向${WAYS[run.direction]}`,
  slid: ({ tile, direction }) => `${tile} 已向${WAYS[direction]}滑`,
  fromMove: (place) => `（从第 ${place} 步起）`,
  afterwards: "然后",
  aim: "把方块滑回原位，或按“求解”查看走法。",
  aimUnaided: "把方块滑回原位。",
  unsolvable: "滑动永远不能只对调两个方块，而这个棋盘正需要这样的对调。",
  allHome: "所有方块都已归位。打乱后再来一局吧。",

  solve: "求解",
  stop: "停止",
  progress: (lowerBound) => `至少 ${lowerBound} 步；正在尝试`,
  progressBeyondProof: (lowerBound) => `不少于 ${lowerBound} 步`,
  lookForShorter: "寻找更短的解",
  offer: (length, back) => `改用 ${length} 步的解${back > 0 ? `（退 ${back} 步）` : ""}`,
  next: "下一步",
  previous: "上一步",
  play: "播放",
  pause: "暂停",
  shuffle: "打乱",
  share: "分享",
  shuffled: "这是新的一局。",
  undoShuffle: "撤销",
  sideLine: "试走",
  backToGame: "回到原局",
  keepSideLine: "改用这条走法",

  hint: "提示",
  seekingHint: "正在寻找提示…",
  suggestion: (certain, insteadOf) => {
    if (insteadOf) return `${certain ? "" : "可能"}比本局的第 ${insteadOf} 步更好`;
    return certain ? "提示：这一步离目标更近" : "提示：目前最好的一步，但不确定";
  },
  findingExercise: "正在寻找这个距离的棋盘…",
  exerciseLength: (distance) => `这一局最少 ${distance} 步可以完成。`,
  tabs: { moves: "走法", review: "复盘", practice: "练习" },
  readOut: "显示剩余步数",
  timer: "显示计时和步数",
  numbers: "在照片上显示数字",
  choosePhoto: "用照片来玩",
  removePhoto: "移除照片",
  photoGoal: "目标：完整的图片",
  check: "检查答案",
  howItWorks: "原理",

  position: "走法中的位置",
  counter: (at, total) => `${at} / ${total}`,
  positionValue: (at, total) => `共 ${total} 步，已走 ${at} 步`,
  speed: "速度",

  listedMove: (place, { tile, direction }) => `第 ${place} 步：${tile} 向${WAYS[direction]}`,
  hideSolution: "隐藏解法",
  howToPlay: "点按或滑动与空格同行、同列的方块，也可以用方向键。你的走法会列在这里。",

  size: "尺寸",
  sizeChoice: shape,
  sizeButton: (size) => `尺寸：${shape(size)}`,
  columns: "列数",
  rows: "行数",
  zoomIn: "放大",
  zoomOut: "缩小",
  settings: "设置",
  goal: "目标",
  goalPicture: (rows) => `目标：${rows.map((row) => row.map(tileName).join(" ")).join("，")}`,
  goalNames: GOALS,
  ownGoal: "这个棋局有自定的目标。",

  joinRuns: "连续滑动一排方块算作一步",

  enter: "输入我的棋局",
  correct: "更正棋盘",
  cancel: "取消",

  copyMoves: "复制为文本",
  delivery: { copied: "链接已复制", "handed-over": "链接已发送", manual: "请复制这个链接" },
} satisfies Catalogs["main"];
