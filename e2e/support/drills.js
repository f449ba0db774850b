// Answers the coach's positions, with the command's own solver.

import { execFileSync } from "node:child_process";

import { BINARY } from "./stage.js";

/** The shown position's certain cells, each as [x, y]. */
export async function solve(player) {
  const rows = (await player.picture()).replaceAll("#", ".").split(" ");
  const panel = await player.page.locator(".side").innerText();
  const left = Number(panel.match(/(?:Mines left|剩余雷数)\D*(\d+)/)[1]);
  const input = JSON.stringify({ rows, mines: left + rows.join("").split("F").length - 1 });
  const { safe } = JSON.parse(execFileSync(BINARY, ["analyze", "-", "--json"], { input, encoding: "utf8" }));
  const covered = rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === "." ? [[x, y]] : [])));
  return { safe, others: covered.filter(([x, y]) => !safe.some((cell) => cell[0] === x && cell[1] === y)) };
}

/** Digs a safe cell, or with `right: false` another. */
export async function answer(player, { right = true } = {}) {
  await player.settle();
  const { safe, others } = await solve(player);
  await player.click(...(right ? safe : others)[0]);
}
