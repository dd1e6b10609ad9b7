// The Chinese texts for sharing a link and copying moves.

import type { Catalogs } from "../en";
import { tilesOf, WAYS } from "./grammar";

export default {
  copied: "已复制",
  notations: {
    words: "文字",
    numbers: "方块的数字",
    tileLetters: "字母：方块移动的方向",
    blankLetters: "字母：空格移动的方向",
  },
  copyAs: (notation) => `复制：${notation}`,
  inWords: (runs) => runs.map((run) => `${tilesOf(run)} ${WAYS[run.direction]}`).join("，"),

  sharing: "分享棋局",
  link: "这个棋局的链接",
  qrCode: "链接的二维码",
  scan: "用手机扫一扫即可打开。",
  withoutPhoto: "链接只包含棋盘，不包含图片。",
  includeMoves: "包含走法",
  copy: "复制",
  print: "打印走法",
} satisfies Catalogs["sharing"];
