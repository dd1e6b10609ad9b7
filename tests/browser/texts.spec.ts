// Pasted texts that need a decision or a refusal, such as homework sheets and binary files.

import {
  button,
  expect,
  expectBoard,
  HARDEST,
  openMenuPage,
  PHONE,
  test,
  tile,
  verdict,
} from "./page";
import { picture } from "./pictures";

test.use(PHONE);

const TWO_BOARDS = "2 8 3\n1 0 4\n7 6 5\n\n1 2 3\n8 0 4\n7 6 5";

async function paste(page, text) {
  await page.goto(HARDEST);
  await button(page, "Enter my puzzle").tap();
  await page.getByRole("textbox", { name: "Paste a board" }).fill(text);
}

/** The radio button that gives a role, "Start" or "Goal", to the board with this name. */
const choice = (page, role, name) =>
  page.getByRole("radiogroup", { name: role }).getByRole("radio", { name });

const HOMEWORK = `CS 4804, Homework 2 (20 points)

1. Use A* to solve the 8-puzzle. You are given this position:

2 8 3
1 6 4
7 0 5

and your program should finish with the tiles arranged like this:

1 2 3
8 0 4
7 6 5

Hand in your code by Friday.`;

test("a pasted homework sheet leads to its solution", async ({ page }) => {
  await paste(page, HOMEWORK);
  await expect(page.getByRole("alert")).toContainText("Which is the start");
  await expect(choice(page, "Start", "Board 1")).toBeChecked();
  await expect(choice(page, "Goal", "Board 2")).toBeChecked();

  const confirm = button(page, "Use this board");
  await expect(confirm).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  const lastRow = await choice(page, "Goal", "Usual goal").boundingBox();
  expect(lastRow.y + lastRow.height).toBeLessThan((await confirm.boundingBox()).y);

  await confirm.tap();
  await expectBoard(page, "2 8 3/1 6 4/7 0 5");
  await expect(verdict(page)).toHaveText("5 moves · shortest possible");
});

test("the start and the goal can be exchanged", async ({ page }) => {
  await paste(page, HOMEWORK);
  await button(page, "Exchange").tap();
  await button(page, "Use this board").tap();
  await expectBoard(page, "1 2 3/8 0 4/7 6 5");
  await expect(verdict(page)).toHaveText("5 moves · shortest possible");
});

test("a dropped binary file gets one refusal", async ({ page }) => {
  await page.goto(HARDEST);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    const bytes = Uint8Array.from({ length: 4000 }, (_, at) => at * 37);
    transfer.items.add(new File(["%PDF-1.7\n", bytes], "sheet.pdf"));
    return transfer;
  });
  await tile(page, 8).dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("alert")).toContainText("neither text nor a picture");
});

test("words that are no moves are refused as an answer", async ({ page }) => {
  await page.goto(HARDEST);
  await openMenuPage(page, "Check an answer");
  await page.getByRole("textbox").fill("hello world");
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await expect(page.getByText(/were read as|It solves|It does not/)).toHaveCount(0);
});

test("the second of two boards becomes the goal, through a slip and a reload", async ({ page }) => {
  await paste(page, TWO_BOARDS);
  await expect(choice(page, "Goal", "Usual goal")).toBeChecked();
  await choice(page, "Start", "Board 2").tap();
  await expect(page.getByRole("textbox")).toBeInViewport({ ratio: 1 });
  await choice(page, "Goal", "Board 2").tap();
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
  await expect(page.getByRole("heading", { name: "Review" })).toBeVisible();
});

test("a short row is a question, which “Use this board” confirms", async ({ page }) => {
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
  await openMenuPage(page, "Check an answer");
  const findings = page.getByRole("region", { name: "Check an answer" });
  await page.getByRole("textbox").fill("ldr");
  await expect(findings).toContainText(
    /whichever way.*where the tile goes.*where the gap goes.*Move 1 cannot be made/,
  );
  await page.getByLabel("Directions mean").selectOption("Where the gap goes");
  await expect(findings).toContainText("Move 1 cannot be made");
  await expect(findings).not.toContainText("read as where the tile goes");
});

test("“unsolvable” is the right answer to an unsolvable board", async ({ page }) => {
  await page.goto("./#board=1,2,3/4,5,6/8,7,0");
  await openMenuPage(page, "Check an answer");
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
