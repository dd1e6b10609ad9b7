// Puts errors into Chinese words.

import { type Fault, goalNames, limits, type ReadErrorKind } from "../../core";
import type { Cause } from "../../core/cause";
import type { BoardDoubt } from "../../core/doubt";
import type { TextDoubt } from "../../core/parser";
import type { Notice } from "../../platform/notices";
import { shape, tileName } from "./grammar";

const SLIDES = { up: "上", down: "下", left: "左", right: "右" };

/** A browser may give an error no message. */
const aside = (cause: Cause): string => cause.message && `（${reason(cause)}）`;

const pixels = ({ megapixels, most }: { megapixels: number; most: number }): string =>
  `有 ${megapixels * 100} 万像素，上限是 ${most * 100} 万像素`;

export function notice(notice: Notice): string {
  switch (notice.kind) {
    case "broken-link":
      return `无法打开这个链接：${reason(notice.cause)}。`;
    case "solver-failed":
      return `求解器停止了工作${aside(notice.cause)}。棋局还在，可以再试一次。`;
    case "unreadable-file":
      return `无法打开这个文件${aside(notice.cause)}。`;
    case "binary-file":
      return "这个文件既不是文本，也不是图片。请试试文本文件、JPEG 或 PNG。";
    case "not-a-picture":
      return "这个文件不是浏览器能打开的图片。请试试 JPEG 或 PNG。";
    case "cut-short":
      return "这张图片不完整：文件被截断了。请重新保存后再试。";
    case "too-many-pixels":
      return `这张图片太大：${pixels(notice)}。`;
    case "storage-failed":
      return "浏览器的存储空间已满或被禁用。你可以继续使用，但离开页面后，新的棋局、成绩和图片可能会丢失。";
    case "picture-gone":
      return "这张图片已不在本设备上。可以重新选择它。";
    case "insecure-address":
      return "浏览器只允许 https 网址使用屏幕或摄像头。请用 https 网址打开 Slidepath。";
    case "screen-refused":
      return "屏幕没有共享。如果没有看到询问，请允许这个浏览器录制屏幕。";
    case "camera-refused":
      return "摄像头未获允许。可以在浏览器的网站设置中允许它。";
    case "no-camera":
      return "这台设备上没有找到摄像头。";
    case "watch-ended":
      return "实时画面已结束。棋局保持不变。";
    case "watch-failed":
      return `无法跟踪棋盘${aside(notice.cause)}。`;
    case "float-failed":
      return `无法打开悬浮窗${aside(notice.cause)}。`;
    case "speech-failed":
      return "这一步没能朗读出来，可能有其他应用正在占用声音。";
    case "no-voice":
      return "这台设备没有这种语言的本地语音，无法朗读走法。";
    case "too-many-moves":
      return `一局最多 ${notice.most.toLocaleString("en")} 步。请退回几步，或另开一局。`;
    case "download-failed":
      return "Slidepath 有一部分未能下载。请检查网络连接，然后重试。";
    case "load-failed":
      return `无法加载 Slidepath${aside(notice.cause)}。请检查网络，然后刷新页面。`;
    case "unsupported":
      return notice.missing === "simd"
        ? "这个浏览器的 WebAssembly 不支持 Slidepath 所需的 SIMD。"
        : "这个浏览器没有或已关闭 Slidepath 所需的 WebAssembly。";
  }
}

/** Words a fault of the core from its facts. An error of the browser's keeps its own message. */
export function reason({ fault, message }: Cause): string {
  return fault ? explain(fault) : message;
}

/** Asks the user to check a guessed board, and says what is unclear about its text. */
export function question(doubt: BoardDoubt): string {
  if (doubt.kind === "Roles") return `文本里有 ${doubt.boards} 个棋盘。哪个是起始，哪个是目标？`;
  return `${unclear(doubt)}。请核对棋盘和目标。`;
}

function unclear(doubt: BoardDoubt): string {
  switch (doubt.kind) {
    case "ShortRow":
      return `棋盘的第 ${doubt.row} 行少一格，看不出空格在哪里`;
    case "HighestMayBeBlank":
      return `没有写出空格，可能 ${doubt.number} 就是空格，也可能漏了一行`;
    case "UnknownBlank":
      return `“${doubt.text}”不是方块，但可能是空格`;
    case "TilesFromZero":
      return `同时写了 0 和“${doubt.text}”，方块可能是从 0 开始编号的`;
    case "ExtraNumber":
      return "多了一个数字，可能是第一个，也可能是最后一个";
    case "NamedBlank":
      return `“${doubt.text}”可能是说空格不是 0`;
    case "Leftover":
      return `“${doubt.text}”像是棋局的一部分，却不属于任何棋盘`;
    case "OtherSize":
      return `文本写的尺寸是 ${shape(doubt.named)}，棋盘却是 ${shape(doubt.found)}`;
    case "Positions":
      return "这些数字可能是每个方块所在的格子";
    case "UnreadableGoal":
      return `“${doubt.text}”提到了目标，却读不出目标是什么`;
    case "GoalWithoutStart":
      return "文本里只有目标，没有起始棋盘";
    case "Roles":
      return `有 ${doubt.boards} 个棋盘，看不出哪个要求解、哪个是目标`;
    case "UnknownField":
      return `字段“${doubt.name}”里可能是起始棋盘或目标`;
    default:
      // A damaged draft may hold any kind.
      doubt.kind satisfies "Unspecified";
      return "这里的文本不够明确，这个棋盘只是猜测";
  }
}

/** How to rewrite a text so that it is no longer in doubt. */
const REMEDIES: Record<TextDoubt["kind"], string> = {
  ShortRow: "请把空格写成 0",
  HighestMayBeBlank: "请把空格写成 0",
  UnknownBlank: "请把空格写成 0",
  TilesFromZero: "请从 1 开始编号，并把空格写成 0",
  ExtraNumber: "请删去不是方块的那一个",
  NamedBlank: "请把空格写成 0，或删去这句话",
  Leftover: "请更正或删去它",
  OtherSize: "请更正其中之一",
  Positions: "请去掉那个标题，逐行写出每一格里的方块",
  UnreadableGoal: "请写“目标：”，后接一个棋盘、blank-last、blank-first 或 spiral",
  GoalWithoutStart: "请补上起始棋盘，或去掉标签",
  Roles: "请在每个棋盘上方写“初始状态”或“目标状态”",
  UnknownField: "请把这两个字段命名为“board”和“goal”，并删去其他棋盘",
};

function explain(fault: Fault | ReadErrorKind): string {
  switch (fault.kind) {
    case "SideOutOfRange":
      return `${shape(fault)} 超出限制：边长须在 ${limits().minSide} 到 ${limits().maxSide} 之间`;
    case "WrongTileCount": {
      const { size, found } = fault;
      const missing = fault.missing.map(tileName).join("、");
      return `${shape(size)} 的棋盘有 ${size.width * size.height} 格，这里却有 ${found} 格${missing && `，缺少 ${missing}`}`;
    }
    case "TileOutOfRange":
      return `${fault.tile} 对 ${shape(fault.size)} 的棋盘来说太大，而且缺少 ${tileName(fault.missing)}`;
    case "RepeatedTile":
      return `${tileName(fault.tile)} 出现了两次，而且缺少 ${tileName(fault.missing)}`;
    case "SizeMismatch":
      return `棋盘是 ${shape(fault.start)}，目标却是 ${shape(fault.goal)}`;
    case "Unsolvable":
      return "需要对调两个方块，而滑动做不到这一点";
    case "Obstructed":
      return "这个变体无法到达目标";
    case "LabelMismatch":
      return "棋盘和目标的方块或墙不一致";
    case "IllegalMove":
      return `第 ${fault.number} 步走不通：没有方块能向${SLIDES[fault.direction]}滑`;
    case "ReadError":
      return `第 ${fault.line} 行：${explain(fault.problem)}`;
    case "NoBoard":
      return "没有找到棋盘";
    case "CutOff":
      return "棋盘被图片的边缘截断了";
    case "SeveralBoards":
      return "棋盘不止一个";
    case "TooLong":
      return `单个棋盘的文本超出了 ${fault.kibibytes} KiB 的限制`;
    case "NotATile":
      return `“${fault.text}”不是方块`;
    case "UnevenRow":
      return `棋盘的第 ${fault.row} 行有 ${fault.found} 格，其他行却有 ${fault.expected} 格`;
    case "NoShape":
      return `${fault.cells} 格可以是 ${fault.sizes.map(shape).join(" 或 ")}：请分行书写，或指定尺寸`;
    case "OtherShape":
      return `各行组成的是 ${shape(fault.found)} 的棋盘，指定的尺寸却是 ${shape(fault.given)}`;
    case "TwoReadings":
      return `既可以读作“${fault.first}”，也可以读作“${fault.second}”：请改用其中一种写法`;
    case "LeftOut": {
      const { missing, highest } = fault;
      return `缺少 ${missing}，却有 ${highest}：如果方块是从 1 到 ${highest} 而去掉了 ${missing}，请把大于 ${missing} 的数各减 1，并给出目标，把空格放在 ${missing} 本来的位置`;
    }
    case "NotText":
      return "这不是 UTF-8 或 UTF-16 编码的文本";
    case "Wall":
      return `“${fault.text}”表示墙：带墙的棋盘须每行写满，且只有一个空格`;
    case "BadLabels":
      return "这个棋盘像是变体，但它的方块、墙或空格不符合要求";
    case "UnlikeTheOthers":
      return "这条记录的写法与同一批的其他记录不同";
    case "BadJson":
      return `这不是有效的 JSON（${fault.message}）`;
    case "UnclosedQuote":
      return "这一行的引号没有闭合，因此后面的行都无法读取";
    case "FieldCount":
      return `这一行有 ${fault.found} 个字段，表头却有 ${fault.expected} 个`;
    case "RepeatedField":
      return `“${fault.name}”出现了两次`;
    case "InDoubt":
      return `${unclear(fault.doubt)}：${REMEDIES[fault.doubt.kind]}`;
    case "NoGoal":
      return "这个棋盘后面没有目标";
    case "BadBoard":
    case "BadGoalSize":
    case "BadSetting":
    case "BadLink":
    case "BadSize":
      return explain(fault.cause);
    case "NotASize":
      return `“${fault.text}”不是尺寸：请先写宽再写高，如 4x3`;
    case "UnknownGoal":
      return `“${fault.text}”不是目标：请用 ${goalNames().join("、")} 或一个棋盘`;
    case "UnknownMetric":
      return `“${fault.text}”不是计步方式：请用 single 或 multi`;
    case "BadGoalBoard":
      return explain(fault.cause.problem);
    case "NotAMove":
      return `第 ${fault.position} 个字符处的“${fault.text}”不是走法`;
    case "AmbiguousTile":
      return `第 ${fault.step} 步有两个“${fault.label}”都能滑：请写出方向`;
    case "Coordinates":
      return "这些像是坐标：请写方块的数字或方向";
    case "NoMoves":
      return "文本里没有走法：请写字母（ULDR）、文字（上、左）、箭头或方块的数字";
    case "TwoAnswers": {
      const { first, second } = fault;
      const lines = first === second ? `第 ${first} 行` : `第 ${first} 行和第 ${second} 行`;
      return `${lines}的两组走法都可能是答案：请只保留一组，或把它们连起来写在同一行`;
    }
    case "MixedMoves":
      return `从第 ${fault.line} 行起的走法混用了数字和方向：请每一步都写出方块，或都不写`;
    case "MissingStep":
      return `第 ${fault.step} 步没有走法：请补上，或去掉各步的编号`;
    case "UnclearCount":
      return `第 ${fault.line} 行的数字可能是走法，也可能是步数：请删去它、加上标签（如“步数：3”），或把走法写在同一行`;
    case "UnclearUnsolvable":
      return "文本提到了“无解”，但还有别的内容：请只写“无解”，或只写走法";
    case "TooManyMoves":
      return `步数超出了 ${limits().maxMoves.toLocaleString("en")} 步的限制`;
    case "LinkVersion":
      return `链接的版本是“${fault.version}”，而这个 Slidepath 只能读取版本 1`;
    case "LinkWithoutBoard":
      return "链接里没有棋盘";
    case "LinkRepeatedKey":
      return `链接里的“${fault.key}”出现了两次`;
    case "LinkMetric":
      return `在链接中，${explain(fault.cause)}`;
    case "LinkBoard":
      return `在链接的棋盘中，${explain(fault.cause.problem)}`;
    case "LinkGoal":
    case "LinkGoalSize":
      return `在链接的目标中，${explain(fault.cause)}`;
    case "LinkMoves":
    case "LinkIllegalMove":
      return `在链接的走法中，${explain(fault.cause)}`;
    case "LinkPosition":
      return `链接的“at”是“${fault.text}”，但应是 0 到 ${fault.moves} 之间的数`;
    case "TooLargeForTable":
      return `${shape(fault.size)} 太大：完整的表最多容纳 ${fault.most} 格`;
    case "NoSuchDistance":
      return `没有距离为 ${fault.distance} 步的棋盘：最远是 ${fault.largest} 步`;
    case "UnprovableDistance":
      return `无法证明 ${fault.distance} 步的距离：最多到 ${fault.most} 步`;
    case "LabelledGoal":
      return "含有相同方块、墙或任意格的目标没有练习";
    case "TooManyPieces":
      return `每边最多只能识别 ${fault.most} 块`;
    case "TooManyPixels":
      return `图片${pixels(fault)}`;
    case "BadCorners":
      return "四个角须从左上角起，顺时针围住棋盘";
  }
}
