// The texts of lessons and drills, in Chinese.

import type { Move } from "../../core/lesson";
import type { Catalogs } from "../en";
import type { Place } from "../en/tutor";
import { place as cell, WAYS } from "./grammar";

const SIDES: Record<Move, string> = { up: "上方", down: "下方", left: "左边", right: "右边" };

function to(place: Place): string {
  if (place.kind === "corner") return `${place.left ? "左" : "右"}${place.top ? "上" : "下"}角`;
  return ` ${place.of} 的${place.kind === "home" ? "目标位置" : SIDES[place.side]}`;
}

export default {
  lesson: "教学",
  end: "结束教学",
  part: (row) => (row === undefined ? "最后两行" : `第 ${row + 1} 行`),
  placed: (placed, total) => `已归位 ${placed} / ${total}`,

  aims: {
    bring: ({ first, place }) => `把 ${first} 移到${to(place)}。`,
    park: ({ first, second, place, side }) =>
      `把 ${first} 移到${to(place)}，再把 ${second} 移到它的${SIDES[side]}。`,
    free: ({ first, second }) => `${second} 卡住了。先把它移出来，再把 ${first} 放回去。`,
    lineUp: ({ first, second, side }) => `${first} 不要动，把 ${second} 移到它的${SIDES[side]}。`,
    turnIn: ({ first, second }) => `现在把 ${first} 滑到它自己的位置，${second} 紧跟着进去。`,
    finalTurn: () => "把最后三块转到各自的位置。",
    restore: ({ first, count }) =>
      `${count === 1 ? `${first} 本来已经归位了` : `有 ${count} 块已归位的方块动了`}。没关系，放回去就好。`,
  },
  ideas: {
    bring: ({ first }) =>
      `把空格移到 ${first} 要去的那一侧，把 ${first} 滑进去。然后让空格再绕到它前面，如此反复。`,
    park: ({ first, second }) =>
      `${first} 先在 ${second} 的位置上等着，两块才能一起归位。用空格带着它一步步走过去。`,
    free: ({ first, second }) =>
      `让 ${first} 先让开。把 ${second} 移开两步，到虚线框里，再单独把 ${first} 移回来。`,
    lineUp: ({ first, second }) =>
      `把 ${second} 一步步移到虚线框里。空格要绕开 ${first}，别让它动。`,
    turnIn: ({ first, second }) =>
      `让空格绕过这两块，来到虚线框里。先滑 ${first}，再滑 ${second}。`,
    finalTurn: () => "让这三块沿同一个方向在方格里转圈，它们会一起归位。",
  },
  legend: (tile) => `虚线框是 ${tile} 要去的位置。`,
  howToSlide: "点按空格旁的方块即可滑动。",
  leaveLocked: "带锁的方块不要动。",
  path: (slides, goesOn) => {
    const steps = slides.map(({ tile, direction }) => `${tile} 向${WAYS[direction]}`);
    return `沿着线依次滑动：${steps.join("，")}${goesOn ? "……" : "。"}`;
  },
  slide: (tile, direction) => `把 ${tile} 向${WAYS[direction]}滑`,

  more: { none: "帮帮我", idea: "显示空格的路线", path: "显示一步", move: "替我走" },
  carryOn: "就从这里继续",
  finish: "解完这一局",
  gotIt: "明白了",

  techniques: {
    walkTheGap: {
      name: "空格绕行",
      text: "方块只能滑进空格。所以先让空格绕到它前面，把它滑进去，如此反复。",
    },
    lastTwo: {
      name: "一行的最后两块",
      text: "一块一块放会互相挡住。先在行末把它们排好，再一起滑进去。",
    },
    stuckCorner: {
      name: "角落卡住了",
      text: "两块的次序反了。把卡住的那块移开两步，再把另一块放回去。",
    },
    columnPair: {
      name: "最后两行的一对",
      text: "现在一列一列地填。把这一列的两块沿着行排好，再一起滑进去。",
    },
    finalTurn: {
      name: "最后一转",
      text: "最后三块的次序已经对了。让它们在方格里转圈，直到归位。",
    },
  },

  solved: "你做到了：所有方块都已归位。",
  solvedNote: "任何棋盘都能用同样的步骤解开。再来一局，看看能少用多少帮助。",
  another: "再来一局",
  drillsTitle: "单项技巧",
  drills: "出一个正好要用到这种技巧的棋盘，并有教学引导。",
  drillDone: "很好，这个技巧就是这样。",
  drillDoneNote: "换个棋盘再练一次，或者继续解完这一局。",

  piece: ({ row, column }) => `第 ${row} 行第 ${column} 列的碎片`,
  whereabouts: (tile, now, target) =>
    `${tile} 在${cell(...now)}${target ? `，要去${cell(...target)}` : ""}。`,
  gapAt: (place) => `空格在${cell(...place)}。`,
} satisfies Catalogs["tutor"];
