// Plays puzzles, with the command line as the one who knows them.

import { execFileSync } from "node:child_process";

import { BINARY } from "./stage.js";

function ask(command, input) {
  const printed = execFileSync(BINARY, ["puzzle", ...command, "--json"], { input, encoding: "utf8" });
  return printed
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const campaign = () => ask(["list"]);

/** Every move that logic makes, in order, as `[x, y, isMine]`. */
export function solution(puzzle) {
  const moves = [];
  for (;;) {
    const given = [...puzzle.given, ...moves.map(([x, y]) => [x, y])];
    const [{ safe, mines }] = ask(["solve", "-"], JSON.stringify({ ...puzzle, given }));
    if (safe.length + mines.length === 0) return moves;
    moves.push(...safe.map((cell) => [...cell, false]), ...mines.map((cell) => [...cell, true]));
  }
}

export async function play(player, moves) {
  await player.page.getByRole("grid").waitFor();
  await player.settle();
  for (const [x, y, isMine] of moves) await player.click(x, y, isMine ? "right" : "left");
}
