// The package's entry. The WebAssembly is bundled into it, so nothing has to be fetched or awaited.

import * as native from "../build/native.js";
import wasm from "../build/native.wasm.js";

/**
 * @typedef {"square" | "hex" | "torus" | "knight" | "cross"} Grid
 * @typedef {"gentle" | "standard" | "hard" | "evil"} Grade
 * @typedef {"safe" | "opening"} FirstClick
 * @typedef {"en" | "zh"} Language
 * @typedef {[x: number, y: number]} Cell
 */

/**
 * @typedef {object} Position
 * @property {number} mines The total on the board.
 * @property {readonly string[]} rows `0` to `8` for an open cell, `.` for a covered one, `F` for a flag, and `-` for a silent one.
 * @property {Grid} [grid]
 */

/**
 * @typedef {object} Proof
 * @property {Cell[]} safe
 * @property {Cell[]} mines
 * @property {string} text The pattern's name, the move, and a line for each step.
 * @property {Cell[]} clues
 * @property {boolean} uses_mine_count
 * @property {string} pattern
 * @property {boolean} reduced
 * @property {Cell[]} wrong_flags
 */

/**
 * @typedef {object} Analysis
 * @property {boolean} exact If false, the position was too tangled to count, and the odds are estimates.
 * @property {(number | null)[][]} probabilities By row. An open cell has `null`.
 * @property {Cell[]} safe
 * @property {Cell[]} mines
 * @property {Cell | null} best A safe cell, or else the best guess.
 * @property {Proof | null} hint The easiest proof.
 * @property {Grid} grid
 */

/**
 * @typedef {object} Dealing
 * @property {Grid} [grid]
 * @property {boolean} [noGuess]
 * @property {Grade} [grade] Implies `noGuess`.
 * @property {number} [rubble] The percentage of safe cells that are silent. Implies `noGuess`.
 * @property {FirstClick} [firstClick]
 * @property {Cell} [start] The middle, unless it is given.
 * @property {number} [seed]
 */

/**
 * @typedef {object} Board
 * @property {string[]} rows `*` for a mine, `.` for a safe cell and `-` for rubble.
 * @property {Cell} start
 * @property {Position} position What the first click shows.
 * @property {boolean} no_guess
 * @property {Grade | null} grade
 * @property {number} bbbv
 * @property {Grid} grid
 */

/**
 * The keys of `mineshaft replay --json`.
 * @typedef {{
 *   player: string | null, played_at: string | null, width: number, height: number, mines: number, grid: Grid,
 *   won: boolean, time_ms: number, bbbv: number, solved_bbbv: number, bbbv_per_second: number | null,
 *   left: number, right: number, double: number, [key: string]: unknown
 * }} Figures
 */

/**
 * @typedef {object} Replay
 * @property {Figures} figures
 * @property {string[]} layout `*` for a mine.
 * @property {{ time_ms: number, action: string, x: number, y: number }[]} events Every input, at the pointer's place in pixels.
 * @property {{ time_ms: number, action: string | null, cell: Cell | null, verdict?: string }[]} moves Every click.
 * @property {number} cell_size In the pixels of `events`.
 */

/**
 * @typedef {object} Reading
 * @property {string} [name] The file's name, which helps to say what is wrong with it.
 * @property {boolean} [review] Adds the coach's verdicts.
 */

let isStarted = false;

/** Importing the package compiles nothing. */
function started() {
  if (!isStarted) native.initSync({ module: Uint8Array.from(atob(wasm), (symbol) => symbol.charCodeAt(0)) });
  isStarted = true;
  return native;
}

/** @param {unknown} value */
const json = (value) => JSON.stringify(value) ?? "null";

/**
 * Each cell's exact chance of being a mine, with NaN for open cells. It throws if no layout fits.
 * @param {readonly ArrayLike<number>[]} board Rows with 0 to 8 for an open cell, -1 for a covered one, and -2 for a silent one.
 * @param {number} mines The total on the board.
 * @param {Grid} [grid]
 * @returns {number[][]}
 */
export function probabilities(board, mines, grid = "square") {
  if (!Array.isArray(board)) throw new TypeError("a board is an array of rows of numbers");
  const width = board[0]?.length ?? 0;
  const cells = new Int32Array(width * board.length);
  for (const [y, row] of board.entries()) {
    if (row?.length !== width) throw new TypeError(`row ${y} is not as wide as row 0`);
    for (let x = 0; x < width; x++) {
      cells[y * width + x] = row[x];
      if (cells[y * width + x] !== row[x]) throw new TypeError(`cell (${x},${y}) is ${json(row[x])}, but must be a number from -2 to 8`);
    }
  }
  const odds = started().probabilities(cells, width, mines, String(grid));
  return board.map((_, y) => Array.from(odds.subarray(y * width, (y + 1) * width)));
}

/**
 * A position's odds, certain cells, best move and easiest proof. It throws if no layout fits.
 * @param {Position} position
 * @param {{ lang?: Language }} [options]
 * @returns {Analysis}
 */
export function analyze(position, { lang = "en" } = {}) {
  return JSON.parse(started().analyze(json(position), String(lang)));
}

/**
 * The easiest proof that a cell is safe or a mine, or `null` if it is open or uncertain.
 * @param {Position} position
 * @param {Cell} cell
 * @param {{ lang?: Language }} [options]
 * @returns {Proof | null}
 */
export function prove(position, cell, { lang = "en" } = {}) {
  return JSON.parse(started().prove(json(position), json(cell), String(lang)));
}

/**
 * What the solver opens next: every certainly safe cell, or else one guess.
 * @param {Position} position
 * @param {{ firstClick?: FirstClick, strength?: "fast" | "best" | "max" }} [options]
 * @returns {Cell[]}
 */
export function moves(position, { firstClick = "safe", strength = "best" } = {}) {
  return JSON.parse(started().moves(json(position), String(firstClick), String(strength)));
}

/**
 * Deals the board that `mineshaft generate` deals for the same seed.
 * @param {string} [board] `easy`, `normal`, `hard`, or a size such as `30x16x99`.
 * @param {Dealing} [options]
 * @returns {Board}
 */
export function deal(board = "hard", options = {}) {
  const seed = options.seed ?? Math.floor(Math.random() * 2 ** 53);
  const [dealt, position] = JSON.parse(started().deal(String(board), json({ ...options, seed })));
  return { ...dealt, position };
}

/**
 * Reads an AVF, EVF, EVFS, MVF, RAWVF or RMV file, or an export from the game.
 * @param {Uint8Array | ArrayBuffer} file
 * @param {Reading & { game?: number }} [options] `game`, counted from 1, chooses among several.
 * @returns {Replay}
 */
export function readReplay(file, options = {}) {
  return read(file, true, options)[0];
}

/**
 * Reads every game of a file.
 * @param {Uint8Array | ArrayBuffer} file
 * @param {Reading} [options]
 * @returns {Replay[]}
 */
export function readReplays(file, options = {}) {
  return read(file, false, options);
}

/**
 * @param {Uint8Array | ArrayBuffer} file
 * @param {boolean} isOne
 * @param {Reading & { game?: number }} options
 * @returns {Replay[]}
 */
function read(file, isOne, { name = "", review = false, game }) {
  if (typeof file?.byteLength !== "number") throw new TypeError("give the file's bytes, as a Uint8Array or an ArrayBuffer");
  /** @type {(Figures & Omit<Replay, "figures">)[]} */
  const games = JSON.parse(started().read_replays(new Uint8Array(file), String(name), isOne, game, review));
  return games.map(({ layout, cell_size, events, moves, ...figures }) => ({ figures, layout, events, moves, cell_size }));
}
