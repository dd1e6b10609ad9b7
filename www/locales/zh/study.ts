// The texts of "Check an answer" and "How it works", in Chinese.

import type { Catalogs } from "../en";
import { reason } from "./faults";
import { moves, shape } from "./grammar";

const figure = (number: number): string => number.toLocaleString("zh");

const QUESTIONS: Record<string, string> = {
  TwoAnswers: "哪一组走法才是答案？",
  UnclearCount: "那个数字是走法还是步数？",
  UnclearUnsolvable: "答案是“无解”吗？",
  MixedMoves: "走法写的是方块还是方向？",
  MissingStep: "是不是少了一步？",
};

export default {
  answer: "粘贴答案",
  answerHelp: "粘贴从开局起的走法，可以用字母、文字、箭头或方块的数字。也可以是“无解”。",
  answerExample: "ullddr、上左下、7 8 5 …",
  checkingIsHelp: "在这里检查走法后，本局将不计入成绩。",
  question: ({ fault }) => QUESTIONS[fault?.kind ?? ""] ?? "无法读取。",
  advice: (cause) => `${reason(cause)}。`,
  meaning: "方向表示",
  meanings: { either: "自动判断", blank: "空格的方向", tile: "方块的方向" },
  readAs: {
    blank: "按空格移动的方向解读。",
    tile: "按方块移动的方向解读。",
    numbers: "按方块的数字解读。",
  },
  legal: (length, metric) => `合法：共 ${moves(length, metric)}。`,
  illegal: (place, metric) => `不合法：第 ${moves(place, metric)}走不通。`,
  solves: "它能解开棋盘。",
  unfinished: "它没有到达目标。",
  neither: "两种解读都解不开棋盘。",
  rightlyUnsolvable: "正确：这个棋盘无解。",
  wronglyUnsolvable: "错误：这个棋盘有解。",
  noSolution: "任何走法都解不开这个棋盘。正确答案是“无解”。",
  comparing: "正在与最短解比较…",
  shortest: "它是一个最短解。",
  longer: (enough, metric) => `它不是最短的：${moves(enough, metric)}就够了。`,
  unproven: "没有找到更短的走法，但不排除存在。",
  slip: (place, certain, metric) =>
    `第一次走错${certain ? "" : "可能"}是在第 ${moves(place, metric)}。`,
  showAnswer: "在棋盘上查看",

  example: "这个尺寸的棋盘太多，一张表放不下，所以用 3×3 作例子。",
  depths: (size, total) => `全部 ${figure(total)} 个有解的 ${shape(size)} 棋盘，按离目标的距离分布`,
  bar: (distance, number) => `${distance} 步：${figure(number)} 个棋盘`,
  tapBar: "点按柱子，得到一个这样的棋盘。",
  showDistance: "查看距离",
  distanceIsHelp: "查看当前棋盘的距离后，本局将不计入成绩。",
  thisBoard: "当前棋盘",
  distance: "当前棋盘的距离",
  solutions: "最短解的个数",
  rank: "在表中的序号",
  figure,
  tableSize: "表的大小",
  bytes: (bytes) => `${figure(bytes)} 字节`,
  buildTime: "在本设备上建表用时",
  milliseconds: (time) => (time < 0.1 ? "不到 0.1 毫秒" : `${time.toFixed(1)} 毫秒`),
  explanation: [
    "Slidepath 是倒着搜索的。它从目标出发，找出一步之外的所有棋盘，再找出离它们一步的所有新棋盘，如此继续，直到找完为止。一个棋盘在第几轮首次出现，它的距离就是几步。",
    "每个棋盘都有自己的序号，也就是它在表中的位置。有些位置是空着的，所以序号可能大于棋盘总数。表只需分辨相邻的棋盘里哪些离目标更近，所以非常小。",
    "这样一来，求解就不用搜索了：走到更近的相邻棋盘，再重复即可。提示和复盘用的也是同一张表。所有排列中有一半永远不会出现，它们就是无解的。",
    "更大的棋盘，任何表都放不下。不超过 25 格时，每次只记录几个方块的小表会引导搜索，答案仍有可能得到证明。再大的棋盘，Slidepath 会不断缩短已找到的最佳走法。",
  ],
} satisfies Catalogs["study"];
