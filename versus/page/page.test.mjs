// Drives a real review in headless Chromium. VERSUS is the path of the binary,
// and CHROMIUM the browser's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const MARKUP = "<img src=x onerror=alert(1)>";
const folder = fs.mkdtempSync(path.join(tmpdir(), "versus-page-"));
const file = path.join(folder, "review.html");
const oddFile = path.join(folder, `1938 ${MARKUP}.py`);
let browser;

before(async () => {
  const examples = fileURLToPath(new URL("../../examples", import.meta.url));
  fs.writeFileSync(oddFile, `print("</script>${MARKUP}")\n`);
  const members = ["log/WrongTurn.java", "hanoi/wrong_peg.py"];
  const review = ["review", ...members, oddFile, "--lang", "en", "-o", file];
  execFileSync(process.env.VERSUS, review, { cwd: examples });
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
});

after(async () => {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
});

/** A test on a fresh page, which must raise no error and fetch nothing. */
function onPage(name, options, drive) {
  test(name, async () => {
    const page = await browser.newPage(options);
    const url = pathToFileURL(file).href;
    const trouble = [];
    page.on("console", (it) => trouble.push(it.text()));
    page.on("pageerror", (it) => trouble.push(it.message));
    page.on("dialog", (it) => trouble.push(it.message()));
    page.on("request", (it) => it.url() === url || trouble.push(it.url()));
    await page.goto(url);
    await drive(page);
    await page.close();
    assert.deepEqual(trouble, []);
  });
}

for (const problem of ["hanoi", "log"]) {
  onPage(`the ${problem} player steps, seeks and plays`, {}, async (page) => {
    const player = page.locator(`#${problem} .player`);
    const picture = () => player.locator(".stage").innerHTML();
    const step = async () =>
      parseInt(await player.locator("output").innerText());

    await player.getByRole("button", { name: "Next" }).click();
    const first = await picture();
    await page.keyboard.press("ArrowRight");
    assert.notEqual(await picture(), first);
    await player.getByRole("button", { name: "Back" }).click();
    assert.equal(await picture(), first);

    await player.getByRole("slider").fill("7");
    await page.keyboard.press("ArrowLeft");
    assert.equal(await step(), 6);
    await player.press("Space");
    await player.getByText(/^(8|9|10) \//).waitFor();
    await player.getByRole("button", { name: "Pause" }).click();
    const paused = await step();
    await page.waitForTimeout(900);
    assert.equal(await step(), paused);

    const recordings = await player.locator("option").count();
    for (let index = 0; index < recordings; index++) {
      await player.locator("select").selectOption({ index });
      assert.equal(await step(), 0);
      await player.press("End");
      assert.ok((await step()) > 0);
    }
  });
}

onPage("the disks stand beside the call stack", {}, async (page) => {
  const player = page.locator("#hanoi .player");
  await player.getByRole("slider").fill("4");
  const calls = await player.locator(".calls li").allInnerTexts();
  assert.deepEqual(calls, ["h(4, 1, 3, 2)", "h(3, 1, 2, 3)"]);
  assert.equal(await player.locator(".moved").textContent(), "3");
});

onPage("a counter-example plays to its illegal move", {}, async (page) => {
  await page.locator("#log [data-plays]").first().click();
  await page.locator("#log .caption").getByText("move 2 is illegal").waitFor();
  assert.equal(await page.locator("#log .blocker").count(), 1);
});

onPage("any two sources stand side by side, as text", {}, async (page) => {
  const sources = page.locator("#log .sources");
  const pick = (side, label) =>
    sources.getByLabel(`${side} source`).selectOption({ label });
  const lines = async (kind) =>
    (await sources.locator(`.${kind} code`).allTextContents()).join("\n");

  await pick("Right", "bitset");
  assert.match(await lines("added"), /FixedBitSet/);
  assert.match(await lines("removed"), /pub struct Vec3d/);
  assert.match(await lines("same"), /fn can_turn/);
  await pick("Left", "bitset");
  assert.equal((await lines("added")) + (await lines("removed")), "");
  await pick("Right", oddFile);
  assert.equal(await lines("added"), `print("</script>${MARKUP}")`);
  assert.equal(await page.locator("img").count(), 0);
});

const phone = { viewport: { width: 360, height: 740 } };
onPage("nothing is wider than a phone", phone, async (page) => {
  assert.equal(await page.evaluate("document.body.scrollWidth"), 360);
});

const plain = { javaScriptEnabled: false };
onPage("tables and code remain without scripts", plain, async (page) => {
  assert.match(await page.locator("#log table").first().innerText(), /WA/);
  const listing = page.locator("#log .listings details").first();
  await listing.locator("summary").click();
  assert.match(await listing.innerText(), /impl Solver for Vec3d/);
  assert.ok(await page.locator("#log .player").isHidden());
});
