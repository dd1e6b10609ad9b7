import type { Catalogs } from "../en";
import { reason } from "./faults";
import { place, shape, tileName } from "./grammar";

export default {
  fromPicture: "从图片识别",
  byTaps: "改为点按输入",
  inputs: { scrambled: "打乱的图片", finished: "完成的图片" },
  removeFinished: "移除完成图",
  invitation: "选择、粘贴或拖入拼图的截图或照片。图片不会离开本设备。",
  finishedHelps: "再提供完成的图片，识别会更可靠。",
  reading: "正在识别图片…",
  unread: (cause) => `无法识别这张图片：${reason(cause)}。`,
  noReader: "图片识别未能启动。请检查网络连接。",
  retry: "重试",
  misread: "图片识别有误？",
  reopen: "返回识别结果",
  copied: "每块碎片按它的原位编号。",
  noFit: "请点按输入数字。这些碎片拼不成一张图。",
  copyNumbers: "请点按输入数字。",
  adjust: "调整网格",
  notFound: "棋盘的边缘不清楚。请把四角拖到棋盘的角上，并检查尺寸。",
  poorFit: "这些碎片不太吻合。请把四角拖到棋盘的角上，或更改尺寸。",
  read: (size, doubtful) =>
    `识别为 ${shape(size)}${doubtful > 0 ? `，有 ${doubtful} 块不确定` : ""}。点按两块可对调，也可以拖动四角。`,
  exchanged: ([one = 0, other = 0]) =>
    `最初的识别结果无解，所以对调了最不确定的一对：${tileName(one)} 和 ${tileName(other)}。网格不准时可拖动四角。`,
  unsolvable: "这样是无解的：一定还有两块放反了。",
  chosen: "再点按要与它对调的一块。",
  markBlank: "这一块是空格",
  asRead: "现在的样子",
  assembled: "拼好的样子",
  piece: (tile, row, column, doubtful) =>
    `${tile ? `碎片 ${tile}` : "空格"}，${place(row, column)}${doubtful ? "，不确定" : ""}`,
  photo: "你的图片。把每个角拖到棋盘的角上，或先点按角，再点按位置。",
  corners: ["左上角", "右上角", "右下角", "左下角"],
} satisfies Catalogs["pictures"];
