// The texts of watching a screen or the camera, in Chinese.

import type { Catalogs } from "../en";

export default {
  watch: { screen: "观看我的屏幕", camera: "使用摄像头" },
  stop: "停止观看",
  preview: "正在观看的画面",
  seen: {
    seeking: "正在寻找棋盘…",
    "doubtful-numbers": "请清楚地露出一整个棋盘",
    "doubtful-pieces": "不确定图块怎么拼",
    own: "请露出游戏，或在其中走一步",
    board: "正在跟随你的棋盘",
    hidden: "有方块被挡住了",
    lost: "看不到棋盘",
  },
  frozen: { screen: "正在等待屏幕的新画面", camera: "摄像头已暂停" },
  slipped: "不是这一步。请照新的走法继续。",
  point: "指出游戏的位置",
  pointing: "请点按游戏，或拖出一个框围住它",
  wholeScreen: "观看整个屏幕",
  checkPieces: "核对图块",
} satisfies Catalogs["live"];
