// Installs what `cargo xtask dist npm` packed in an empty folder, and uses it there as its README says.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

import { BINARY, launchChromium } from "../../../e2e/support/stage.js";

const folder = mkdtempSync(path.join(tmpdir(), "mineshaft-"));
after(() => rmSync(folder, { recursive: true }));
const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" });
const write = (name, text) => writeFileSync(path.join(folder, name), text);
const command = (words) => run(path.resolve(BINARY), ...words.split(" "));
const example = (language) =>
  readFileSync("bindings/js/README.md", "utf8").split(`\`\`\`${language}\n`)[1].split("```")[0];

write("package.json", '{ "type": "module" }');
const packed = readdirSync("target/dist").find((name) => name.endsWith(".tgz"));
run("npm", "install", "--offline", "--no-audit", path.resolve("target/dist", packed));
write("example.js", example("js"));
const mineshaft = createRequire(path.join(folder, "example.js"))("mineshaft");

test("the examples run in Node, through a bundler, and from a script tag", async () => {
  const printed = run("node", "example.js").trim();
  assert.match(printed, /^1,0,1\n.*safe/s);
  buildSync({ absWorkingDir: folder, entryPoints: ["example.js"], bundle: true, minify: true, outfile: "bundle.js" });
  write("page.html", `<!doctype html><script src="bundle.js"></script>${example("html")}`);
  const browser = await launchChromium();
  try {
    const [page, logged] = [await browser.newPage(), []];
    page.on("console", (message) => logged.push(message.text())).on("pageerror", (error) => logged.push(error.message));
    await page.goto(pathToFileURL(path.join(folder, "page.html")).href);
    assert.equal(logged.join("\n"), `${printed}\n1,0`);
  } finally {
    await browser.close();
  }
});

test("the types take the example, and refuse a wrong grid", () => {
  write("example.mts", `${example("js")}// @ts-expect-error\ndeal("hard", { grid: "triangle" });`);
  write(
    "required.cts",
    'import mineshaft = require("mineshaft");\nconst cell: mineshaft.Cell = mineshaft.deal().start;',
  );
  assert.equal(
    run(
      path.resolve("node_modules/.bin/tsc"),
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      "example.mts",
      "required.cts",
    ),
    "",
  );
});

test("boards, analyses and moves are those of the commands, on every grid", () => {
  for (const grid of ["square", "hex", "torus", "knight", "cross"]) {
    const { position, ...board } = mineshaft.deal("normal", { grid, rubble: 10, seed: 5 });
    write("board.json", command(`generate normal --grid ${grid} --rubble 10 --seed 5 --json`));
    assert.deepEqual(board, JSON.parse(readFileSync(path.join(folder, "board.json"))));
    const analysis = mineshaft.analyze(position, { lang: "zh" });
    assert.deepEqual({ file: "board.json", line: 1, ...analysis }, JSON.parse(command("analyze board.json --lang zh")));
    assert.deepEqual(mineshaft.analyze({ ...board, position }, { lang: "zh" }), analysis);
    assert.deepEqual(mineshaft.analyze({ ...position, grid: undefined }, { grid, lang: "zh" }), analysis);
    assert.deepEqual(mineshaft.moves(position), analysis.safe);
    assert.ok(mineshaft.prove(position, analysis.safe[0]).safe.some((cell) => cell.join() === analysis.safe[0].join()));
    const numbers = position.rows.map((row) =>
      Int8Array.from(row, (symbol) => ({ ".": -1, "-": -2 })[symbol] ?? symbol),
    );
    assert.deepEqual(
      mineshaft.probabilities(numbers, position.mines, grid),
      analysis.probabilities.map((row) => row.map((risk) => risk ?? NaN)),
    );
  }
});

test("a replay has the command's figures, events and moves", () => {
  command("simulate easy --games 1 --seed 1 --save saved");
  const name = path.join("saved", "game-1.evf");
  const { figures, ...details } = mineshaft.readReplay(readFileSync(path.join(folder, name)), { name, review: true });
  // WebAssembly and the system's library may round a power differently in its last bit.
  const parse = (json) => JSON.parse(json, (_, value) => (typeof value === "number" ? Math.fround(value) : value));
  assert.deepEqual(
    parse(JSON.stringify({ ...figures, ...details })),
    parse(command(`replay --json --details --review ${name}`)),
  );
  assert.equal(
    mineshaft.readReplays(new Uint8Array(readFileSync("web/session/tests/stored/export-v2-variants.jsonl")).buffer)
      .length,
    3,
  );
});

test("the types have every key of every result", () => {
  command("simulate normal --games 1 --seed 2 --save typed");
  const replay = mineshaft.readReplay(readFileSync(path.join(folder, "typed", "game-1.evf")), { review: true });
  const board = mineshaft.deal("easy", { noGuess: true, seed: 1 });
  const results = { Replay: replay, Board: board, Analysis: mineshaft.analyze({ ...board, id: 7 }) };
  const lines = Object.entries(results).map(
    ([type, value]) => `export const a${type}: mineshaft.${type} = ${JSON.stringify(value)};`,
  );
  write("results.mts", ['import * as mineshaft from "mineshaft";', ...lines].join("\n"));
  assert.equal(
    run(path.resolve("node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "results.mts"),
    "",
  );
});

test("estimates are given only when they are asked for, and a win chance is one", () => {
  const side = 60;
  const { rows } = mineshaft.deal(`${side}x${side}x1100`, { seed: 1 });
  const around = (x, y) =>
    rows
      .slice(y - 1, y + 2)
      .flatMap((row) => [...row.slice(x - 1, x + 2)])
      .filter((symbol) => symbol === "*").length;
  const board = rows.map((row, y) =>
    Array.from(row, (symbol, x) => (x % 2 && y % 2 && symbol === "." ? around(x, y) : -1)),
  );
  assert.throws(() => mineshaft.probabilities(board, 1100), /too tangled/);
  assert.equal(mineshaft.probabilities(board, 1100, { estimates: true }).length, side);
  assert.equal(mineshaft.winChance({ mines: 1, rows: ["..", "11"] }, [0, 0]), 0.5);
});

test("bad input throws its cause, and the package goes on working", () => {
  const faults = [
    [() => mineshaft.probabilities([[-1, 3]], 1), /\(1,0\)/],
    [() => mineshaft.probabilities([[-1, 0.5]], 1), /cell \(1,0\) is 0.5/],
    [() => mineshaft.probabilities([[-1], [1, 1]], 1), /row 1/],
    [() => mineshaft.probabilities([], 1), /width/],
    [() => mineshaft.probabilities([[-1]]), /mines must be/],
    [() => mineshaft.analyze(), /mines and rows/],
    [() => mineshaft.prove({ mines: 1, rows: [".1"] }, [2, 0]), /off the board/],
    [() => mineshaft.deal("hard", { no_guess: true }), /no option no_guess; did you mean noGuess/],
    [() => mineshaft.deal("hard", { rubble: 0.2 }), /for 0.2, give 20/],
    [() => mineshaft.deal("hard", { seed: "1" }), /seed must be of the type number/],
    [() => mineshaft.analyze({ mines: 1, rows: [".1"] }, { language: "zh" }), /no option language/],
    [() => mineshaft.analyze({ grid: "hex", mines: 1, rows: [".1"] }, { grid: "cross" }), /position's grid is hex/],
    [() => mineshaft.probabilities([Uint8Array.of(-1, 1)], 1), /unsigned/],
    [() => mineshaft.readReplays(new Uint8Array(), { game: 2 }), /no option game/],
    [() => mineshaft.deal("9x9x70", { noGuess: true }), /cannot deal/],
    [() => mineshaft.readReplay("game.evf"), /bytes/],
    [() => mineshaft.readReplay(new Uint8Array([3, 0]), { name: "cut.evf" }), /EVF/],
  ];
  for (const [call, cause] of faults) assert.throws(call, cause);
  assert.deepEqual(mineshaft.moves({ mines: 2, rows: ["...", "121"] }), [[1, 0]]);
});
