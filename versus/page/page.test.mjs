// Drives a real review in two headless browsers. VERSUS is the path of the
// binary, and CHROMIUM and FIREFOX are the browsers'.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium, firefox } from "playwright-core";

const MARKUP = "<img src=x onerror=alert(1)>";
const folder = fs.mkdtempSync(path.join(tmpdir(), "versus-page-"));
const ODD = `1938 ${MARKUP}.py`;
const COUNT =
  "n, m = map(int, input().split())\ntotal = 0\nfor _ in range(m):\n";
const phone = { viewport: { width: 360, height: 740 } };
const browsers = {};

/** A week with every kind of verdict. */
const FILES = {
  [ODD]: `print("</script>${MARKUP}")\n`,
  "11729 illegal.py": "print(2 ** int(input()) - 1)\nprint('2 3')\n",
  "roads.toml": `time_limit = 0.1\ninput = """N M\nM lines: u v\n2 ≤ N, M ≤ 900; 1 ≤ u, v ≤ N"""\n[[sample]]\ninput = "2 2\\n1 2\\n2 1"\noutput = "2"`,
  "roads/a long name for a member's folder/plain.py": `${COUNT}    total += 1\nprint(total)\n`,
  "roads/worded.py": `${COUNT}    total += bool(input())\nprint(total)\n`,
  "roads/disputed.py": `${COUNT}    total += len(set(input().split())) - 1\nprint(total)\n`,
  "roads/refused.py": "def (:",
  "roads/crashes.py": "print([][0])",
  "roads/endless.py": "while True: print",
  "roads/unbuilt.kt": "fun main() {}",
  "maze.toml": `input = """N\nN lines: G[N]\n2 ≤ N ≤ 9; G in ".#\\""""\n[[sample]]\ninput = "2\\n.#\\n.."\noutput = "1"`,
  "maze.py": "print(0)",
};

before(async () => {
  const examples = fileURLToPath(new URL("../../examples", import.meta.url));
  for (const [name, text] of Object.entries(FILES)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  fs.copyFileSync(`${examples}/log/WrongTurn.java`, `${folder}/1938.java`);
  // A Kotlin file is not run where no compiler is on the PATH.
  const kept = process.env.PATH.split(path.delimiter).filter(
    (it) => !fs.existsSync(path.join(it, "kotlinc")),
  );
  const PATH = kept.join(path.delimiter);
  const env = { ...process.env, PATH, VERSUS_FEW_INPUTS: "true" };
  const reviews = {
    en: "hanoi log roads.toml maze.toml . --variants",
    ko: "roads.toml . --search 0",
  };
  for (const [language, rest] of Object.entries(reviews)) {
    const review = `review ${rest} --fix-time 1 --lang ${language} -o ${language}.html`;
    execFileSync(process.env.VERSUS, review.split(" "), { cwd: folder, env });
  }
  browsers.Chromium = await chromium.launch({
    executablePath: process.env.CHROMIUM,
  });
  // This channel drives a stock Firefox, by WebDriver BiDi. From 1.65 on,
  // Playwright sends a command that Firefox 153 ESR does not know.
  browsers.Firefox = await firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX,
  });
});

after(async () => {
  for (const browser of Object.values(browsers)) await browser.close();
  fs.rmSync(folder, { recursive: true });
});

/** A test on a fresh page, which must raise no error and fetch nothing. */
function onPage(name, { language = "en", only, ...options }, drive) {
  for (const browser of only ? [only] : ["Chromium", "Firefox"]) {
    test(`${name}, in ${browser}`, async () => {
      const page = await browsers[browser].newPage(options);
      const url = pathToFileURL(path.join(folder, `${language}.html`)).href;
      const trouble = [];
      page.on("console", (message) => trouble.push(message.text()));
      page.on("pageerror", (error) => trouble.push(error.message));
      page.on("dialog", (dialog) => trouble.push(dialog.message()));
      page.on(
        "request",
        (request) => request.url() === url || trouble.push(request.url()),
      );
      await page.goto(url);
      await drive(page);
      await page.close();
      assert.deepEqual(trouble, []);
    });
  }
}

/** Chooses the first recording whose title has some text. */
async function play(player, hasText) {
  const option = player.locator("option", { hasText }).first();
  const index = await option.evaluate((it) => it.index);
  await player.locator("select").selectOption({ index });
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
    await page.keyboard.press("PageUp");
    assert.equal(await step(), 0);
    await page.keyboard.press("PageDown");
    assert.ok((await step()) > 6);
    await player.getByRole("slider").fill("6");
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
  await page
    .locator("#log .member", { hasText: "1938.java" })
    .getByRole("button")
    .click();
  await page.locator("#log .caption").getByText("move 2 is illegal").waitFor();
  assert.equal(await page.locator("#log .blocker").count(), 1);
  await page.locator("#log .to-card").click();
  assert.match(await page.locator(".member:target h4").innerText(), /1938/);
});

onPage(
  "the keys work after a click on a button or the menu",
  {},
  async (page) => {
    const player = page.locator("#log .player");
    const step = async () =>
      parseInt(await player.locator("output").innerText());
    const isPlaying = () => player.evaluate((it) => it.matches(".playing"));
    for (const control of [".next", ".back", "select"]) {
      await player.locator(control).focus();
      await page.keyboard.press("Home");
      await page.keyboard.press("ArrowRight");
      await page.keyboard.press("Space");
      assert.ok(await isPlaying(), control);
      await page.keyboard.press("Space");
      assert.ok(!(await isPlaying()) && (await step()) >= 1, control);
    }
    assert.equal(
      await player.locator("select").evaluate((it) => it.selectedIndex),
      0,
    );
  },
);

onPage(
  "the log's player tells the answer, and floods from rings",
  {},
  async (page) => {
    const player = page.locator("#log .player");
    await play(player, "(detour, 9×9)");
    assert.match(
      await player.locator(".caption").innerText(),
      /^Flood: .* 0 detours/,
    );
    await player.press("End");
    const [answer] = (await player.locator(".answer").innerText()).match(/\d+/);
    assert.match(
      await player.locator(".caption").innerText(),
      new RegExp(`answer is ${answer}\\.`),
    );
    assert.match(await player.locator(".keys").innerText(), /its goal/);
  },
);

onPage("an illegal Hanoi move is named and drawn", {}, async (page) => {
  await page.locator("#hanoi [data-plays]").click();
  await page
    .locator("#hanoi .caption")
    .getByText("from peg 2 to peg 3")
    .waitFor();
  assert.match(await page.locator("#hanoi .tried").getAttribute("d"), /^M204 /);
});

onPage("every verdict has a row that leads to its card", {}, async (page) => {
  const rows = page
    .locator("#roads table", { hasText: "verdict" })
    .locator("tbody tr");
  const verdicts = await rows.locator("td:nth-child(2)").allInnerTexts();
  assert.deepEqual(verdicts.sort(), [
    "AC",
    "AC",
    "CE",
    "DISPUTED",
    "RE",
    "TLE",
    "not run",
  ]);
  for (const link of await rows.getByRole("link").all()) {
    await link.click();
    const card = page.locator(".member:target");
    assert.ok(
      (await card.locator("h4").innerText()).endsWith(await link.innerText()),
    );
    await card.getByRole("link", { name: "Its source" }).click();
    assert.equal(
      await page.locator("#roads .left.name").innerText(),
      await link.innerText(),
    );
  }
  // The disputed solution is counted too.
  assert.equal(await page.locator("#roads .multiples li").count(), 3);
});

onPage(
  "in Korean, each verdict has its next step",
  { language: "ko", ...phone },
  async (page) => {
    const verdicts = {
      "refused.py": "CE",
      "crashes.py": "RE",
      "endless.py": "TLE",
      "disputed.py": "판정 보류",
    };
    for (const [hasText, verdict] of Object.entries(verdicts)) {
      const card = page.locator(".member", {
        has: page.locator("h4", { hasText }),
      });
      assert.ok(
        (await card.locator("h4").innerText()).includes(verdict),
        verdict,
      );
      assert.match(
        await card.locator(".next-step").innerText(),
        /^다음 할 일: .*세요/,
      );
    }
    assert.doesNotMatch(
      await page.locator("body").innerText(),
      /DISPUTED|이\(가\)|을\(를\)/,
    );
    assert.ok((await page.evaluate("document.body.scrollWidth")) <= 360);
  },
);

onPage("the chosen theme outlasts a reload", {}, async (page) => {
  const theme = () =>
    page.evaluate("document.documentElement.style.colorScheme");
  await page.locator("#theme").click();
  const chosen = await theme();
  await page.reload();
  assert.ok(chosen !== "" && (await theme()) === chosen);
});

onPage("a counter-example's grid or graph is drawn", {}, async (page) => {
  assert.deepEqual(await page.locator("#maze .cells td").allInnerTexts(), [
    ".",
    "#",
    ".",
    ".",
  ]);
  const card = page.locator("#roads .member", { hasText: "crashes.py" });
  assert.equal(await card.locator(".vertex").count(), 2);
  assert.equal(await card.locator(".edge").count(), 2);
});

/** Chooses the source on one side, by the end of its name before any gist. */
async function pick(sources, side, name) {
  const menu = sources.getByLabel(`${side} source`);
  const names = await menu.locator("option").allTextContents();
  await menu.selectOption({
    index: names.findIndex((it) => it.split(": ")[0].endsWith(name)),
  });
}

onPage("any two sources stand side by side, as text", {}, async (page) => {
  const sources = page.locator("#log .sources");
  const lines = async (kind) =>
    (await sources.locator(`${kind} code`).allTextContents()).join("\n");

  await pick(sources, "Left", "vec3d");
  await pick(sources, "Right", "bitset");
  assert.match(await lines(".right.own"), /FixedBitSet/);
  assert.match(await lines(".left.own"), /pub struct Vec3d/);
  assert.match(await lines(".same"), /fn can_turn/);
  await sources.getByRole("button", { name: "Next difference" }).click();
  assert.equal(await sources.locator(".own.current").count(), 1);
  assert.ok(await sources.locator(".unaligned").isHidden());
  await sources.locator(".diff").evaluate((it) => (it.scrollTop = 300));
  await pick(sources, "Left", "bitset");
  assert.equal(await lines(".own"), "");
  assert.equal(
    await sources.locator(".diff").evaluate((it) => it.scrollTop),
    0,
  );
  await pick(sources, "Left", "vectors/avx2");
  await pick(sources, "Right", ODD);
  assert.equal(await lines(".right"), `print("</script>${MARKUP}")`);
  assert.equal(await page.locator("img").count(), 0);
  assert.ok(await sources.locator(".unaligned").isVisible());
});

const laptop = { viewport: { width: 1366, height: 768 } };
onPage(
  "members' code has its counts and its changed words",
  laptop,
  async (page) => {
    const sources = page.locator("#roads .sources");
    await pick(sources, "Left", "plain.py");
    await pick(sources, "Right", "worded.py");
    assert.equal(
      (await sources.locator(".right mark").allTextContents()).join(""),
      "bool(input())",
    );
    assert.equal(await sources.locator(".left.own .steps").innerText(), "900");
    const size = await sources
      .locator(".diff")
      .evaluate((it) => globalThis.getComputedStyle(it).fontSize);
    assert.ok(parseFloat(size) >= 13);
  },
);

// Playwright loses track of a page that Firefox restores from memory.
const back = { only: "Chromium" };
onPage("menus and panes agree after the browser's Back", back, async (page) => {
  await pick(page.locator("#log .sources"), "Left", "masks");
  await page.locator("#hanoi .player select").selectOption({ index: 1 });
  await page.goto("about:blank");
  await page.goBack();
  const chosen = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((it) => it.selectedOptions[0].text);
  assert.equal(
    await page.locator("#log .left.name").innerText(),
    (await chosen("#log .choices select")).split(": ")[0],
  );
  const stack = await page.locator("#hanoi .stack figcaption").innerText();
  assert.equal(
    stack === "call stack",
    (await chosen("#hanoi .player select")).startsWith("recursive"),
  );
});

onPage("nothing is cut off on a phone", phone, async (page) => {
  assert.ok((await page.evaluate("document.body.scrollWidth")) <= 360);
  for (const selector of [
    "#theme",
    ".pegs",
    "#roads section > .scroll td:last-child",
  ]) {
    const { x, width } = await page.locator(selector).first().boundingBox();
    assert.ok(x + width <= 360, selector);
  }
  const player = page.locator("#log .player");
  await play(player, "(vec3d, 14×14)");
  await player.getByRole("button", { name: "upright" }).click();
  await player.press("End");
  assert.ok((await player.boundingBox()).height <= 740);
  assert.ok(
    (await player.locator(".chosen text.lit").first().boundingBox()).height >=
      10,
  );

  const sources = page.locator("#roads .sources");
  await pick(sources, "Left", "plain.py");
  await pick(sources, "Right", "worded.py");
  const [left, right] = await Promise.all(
    [".left.own", ".right.own"].map((line) =>
      sources.locator(line).boundingBox(),
    ),
  );
  assert.ok(Math.abs(left.y + left.height - right.y) < 1);
});

// Playwright cannot turn scripts off in a stock Firefox.
const plain = { javaScriptEnabled: false, only: "Chromium" };
onPage("tables and code remain without scripts", plain, async (page) => {
  const verdicts = page.locator("#log table", { hasText: "verdict" });
  assert.match(await verdicts.innerText(), /WA/);
  const listing = page.locator("#log .listings details", {
    hasText: "struct Vec3d;",
  });
  await listing.locator("summary").click();
  assert.match(await listing.innerText(), /impl Solver for Vec3d/);
  assert.ok(await page.locator("#log .player").isHidden());
});
