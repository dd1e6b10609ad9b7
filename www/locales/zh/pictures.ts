// The Chinese texts for reading a picture, and for playing with a photo.

import type { Catalogs } from "../en";
import { reason } from "./faults";
import { place, shape } from "./grammar";

export default {
  fromPicture: "从图片识别",
  byTaps: "改为点按输入",
  inputs: { scrambled: "打乱的图片", finished: "完成的图片" },
  takePhoto: "拍照",
  cameras: { scrambled: "给打乱的拼图拍照", finished: "给完成的拼图拍照" },
  removeFinished: "移除完成图",
  invitation: "选择、粘贴或拖入拼图的截图或照片。图片不会离开本设备。",
  finishedHelps: "数字和图片碎片都能识别。如果是碎片，再提供完成的图片会更可靠。",
  reading: "正在识别图片…",
  unread: (cause) => `无法识别这张图片：${reason(cause)}。`,
  noReader: "图片识别未能启动。请检查网络连接。",
  retry: "重试",
  misread: "图片识别有误？",
  reopen: "检查图片",
  copied: "每块碎片按它的原位编号。",
  noFit: "请点按输入数字。这些碎片拼不成一张图。",
  copyNumbers: "请照着图片输入数字。",
  adjust: "调整网格",
  noBoard: "这张图片里没有找到拼图。",
  withoutBoard: "请换一张更近的图片，或指出棋盘的位置。如果方块上是字母，请添加完成的图片。",
  retake: "请重新拍摄，让整个棋盘都在图片里。",
  placeCorners: "手动放置四角",
  readPlaced: "开始识别",
  earlier: "返回上一张图片",
  dragCorners: "请把四角拖到棋盘的角上，并检查尺寸。",
  sentences: (sentences) => sentences.join(""),
  readAs: (size) => `识别为 ${shape(size)}。`,
  doubts: {
    "cut-off": "棋盘可能不完整：它全在图片里吗？",
    size: "请检查尺寸。",
    mirrored: "图片是镜像的，已翻转回实物的方向。",
    "no-gap": "没有看到空格。你的拼图有外格（网格外多出的一格）吗？",
    "logo-tile": "空格看起来像一个方块。你的拼图在网格外有一个外格吗？",
    "tile-in-pocket": "如果单独的那个方块在外格里，请把它滑出来再拍一张。",
    "second-board": "图片里不止一个棋盘：网格在你的棋盘上吗？",
    "finished-differs": "完成的图片与这些方块不符。",
    "poor-fit": "碎片不太吻合：请检查四角。",
    layout: "整体排列不确定：请添加完成的图片。",
    blank: "请检查空格，并点按空着的那一格。",
  },
  checkNumbers: (doubtful) =>
    doubtful === 0 ? "点按任意数字可更正。" : `请检查标出的 ${doubtful} 个数字。`,
  hasPocket: "它有外格",
  checkPieces: "请检查标出的碎片，点按两块可对调。",
  howToSwap: "点按两块可对调，也可以拖动四角。",
  remembered: "已与之前拼图的一张完成图匹配。",
  refuseRemembered: "忘记它",
  alreadySolved: "看起来已经拼好了：请检查完成图。",
  unsolvable: "这样是无解的。如果有两块弄反了，点按它们可对调。",
  chosen: "再点按要与它对调的一块。",
  markGap: "这一块是空格",
  asRead: "现在的样子",
  assembled: "拼好的样子",
  piece: (tile, row, column, doubtful) =>
    `${tile ? `碎片 ${tile}` : "空格"}，${place(row, column)}${doubtful ? "，不确定" : ""}`,
  photo: "你的图片。把每个角拖到棋盘的角上，或先点按角，再点按位置。",
  showWhole: "显示整张图片",
  showClose: "放大棋盘",
  corners: ["左上角", "右上角", "右下角", "左下角"],
  photoPage: {
    introduction: "你的照片会被切成方块，用于你玩的每个棋局。照片不会离开本设备。",
    hasPieces: "这个棋局有自己的碎片。你选的照片会用在其他棋局上。",
    choose: "选择照片",
    remove: "移除照片",
    storedTitle: "本设备上的图片",
    stored: (count) =>
      count === 0
        ? "没有保存任何图片。"
        : `已保存 ${count} 张图片。页面会保留你的照片、识别当前棋局所用的图片，以及最近拼图的碎片和完成图。`,
    deleteAll: "删除所有保存的图片",
  },
} satisfies Catalogs["pictures"];
