// The page in Chinese, and changing the language.

import { button, expect, expectBoard, HARDEST, test, verdict } from "./page";

test.use({ locale: "zh-CN" });

test("a Chinese browser gets Chinese, the core's errors too", async ({ page }) => {
  await page.goto("./#board=1,1/2,0");
  await expect(page.getByRole("alert")).toContainText("1 出现了两次，而且缺少 3");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await button(page, "输入我的棋局").click();
  await page.getByRole("textbox", { name: "粘贴棋盘" }).fill("1 2 3\n4 ok 6\n7 8 0");
  await expect(page.getByText("第 2 行：“ok”不是方块")).toBeVisible();
});

test("a solution copied in Chinese words is accepted as an answer", async ({ page }) => {
  await page.goto(HARDEST);
  await button(page, "求解").click();
  await expect(verdict(page)).toHaveText("31 步 · 已是最短");
  await button(page, "复制为文本").click();
  const words = await page.getByRole("textbox", { name: "文字" }).inputValue();
  await button(page, "更多").click();
  await button(page, "检查答案").click();
  await page.getByRole("textbox", { name: "粘贴答案" }).fill(words);
  await expect(page.getByText("它是一个最短解")).toBeVisible();
});

test("the language can be switched in mid-game, and the choice is kept", async ({ page }) => {
  await page.goto(`${HARDEST}&moves=D&at=1`);
  await button(page, "设置").click();
  await page.getByLabel("语言").selectOption("English");
  await expectBoard(page, "8 6 7/2 0 4/3 5 1");
  await page.reload();
  await expect(page).toHaveTitle("Slidepath: sliding puzzle solver");
  await button(page, "Settings").click();
  await page.getByLabel("Language").selectOption("简体中文");
  await expect(page.getByLabel("显示剩余步数")).toBeVisible();
});
