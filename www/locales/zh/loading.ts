// What stands in for a part of the page while it downloads, or after its download has failed.

import type { Catalogs } from "../en";

export default {
  loading: "正在加载…",
  failed: "Slidepath 的这一部分未能下载。请检查网络连接，然后重试。",
  failedAgain: "如果一直失败，请重新加载页面。你的棋局不会丢失。",
  tryAgain: "重试",
  reload: "重新加载",
  back: "返回",
} satisfies Catalogs["loading"];
