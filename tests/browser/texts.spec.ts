import { button, expect, expectBoard, HARDEST, PHONE, test, tile, verdict } from "./page";
import { picture } from "./pictures";

test.use(PHONE);

const TWO_BOARDS = "2 8 3\n1 0 4\n7 6 5\n\n1 2 3\n8 0 4\n7 6 5";

async function paste(page, text) {
  await page.goto(HARDEST);
  await button(page, "Enter my puzzle").tap();
  await page.getByRole("textbox", { name: "Paste a board" }).fill(text);
}

test("the second of two boards becomes the goal, through a slip and a reload", async ({ page }) => {
  await paste(page, TWO_BOARDS);
  await page.getByRole("radio", { name: "No" }).tap();
  await button(page, "Next board").tap();
  await expect(page.getByRole("textbox")).toBeInViewport({ ratio: 1 });
  await page.getByRole("radio", { name: "Yes" }).tap();
  await page.reload();
  await expect(verdict(page)).toHaveText("Read as 3×3, with its goal.");
  await button(page, "Use this board").tap();
  await expect(verdict(page)).toHaveText("4 moves · shortest possible");
});

test("a board with moves opens their review, up to one that is impossible", async ({ page }) => {
  await paste(page, "1 2 3\n4 5 6\n0 7 8\nurrr");
  await expect(page.getByRole("alert")).toContainText("Move 4 of 4 is impossible");
  await button(page, "Use this board").tap();
  await expectBoard(page, "1 2 3/5 6 0/4 7 8");
  await expect(button(page, "Review")).toHaveAttribute("aria-expanded", "true");
});

test("an assumption is a warning that blocks nothing", async ({ page }) => {
  await paste(page, "1 2 3\n4 6\n7 5 8");
  await expect(page.getByRole("alert")).toContainText("Row 2");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await button(page, "Use this board").tap();
  await expectBoard(page, "1 2 3/4 6 0/7 5 8");
});

test("both readings of an answer are reported, until the user says which is meant", async ({
  page,
}) => {
  await page.goto("./#board=1,2,3/4,5,6/0,7,8");
  await button(page, "Check an answer").tap();
  const findings = page.locator(".findings");
  await page.getByRole("textbox").fill("ldr");
  await expect(findings).toContainText(
    /Neither.*each tile goes.*the blank goes.*move 1 is impossible/,
  );
  await page.getByLabel("Letters mean").selectOption("The blank’s way");
  await expect(findings).toContainText(/^Read as the way the blank goes.Not legal/);
});

test("“unsolvable” is the right answer to an unsolvable board", async ({ page }) => {
  await page.goto("./#board=1,2,3/4,5,6/8,7,0");
  await button(page, "Check an answer").tap();
  await page.getByRole("textbox").fill("unsolvable");
  await expect(page.getByText("Right: this board cannot be solved.")).toBeInViewport();
});

test("a dropped image with no type is read as a picture", async ({ page }) => {
  await page.goto(HARDEST);
  const { buffer } = await picture(page, { board: "4 1 3/7 2 6/5 8 0", numbered: true });
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], "screenshot"));
      return transfer;
    },
    [...buffer],
  );
  await tile(page, 8).dispatchEvent("drop", { dataTransfer });
  await expectBoard(page, "4 1 3/7 2 6/5 8 0");
});
