// The package's entry. The WebAssembly is bundled into it, so nothing has to be fetched or awaited.

import * as native from "../build/native.js";
import wasm from "../build/native.wasm.js";
import { checked } from "./options.js";

/**
 * @typedef {"square" | "hex" | "torus" | "knight" | "cross"} Grid
 * @typedef {"gentle" | "standard" | "hard" | "evil"} Grade
 * @typedef {"safe" | "opening"} FirstClick
 * @typedef {"en" | "zh" | "es" | "de" | "ja" | "ru"} Language
 * @typedef {[x: number, y: number]} Cell
 * @typedef {"single" | "1-1" | "subset" | "1-2" | "1-2-1" | "1-2-2-1" | "overlap" | "chain" | "mine_count" | "cases"} Pattern
 * @typedef {"first_click" | "proved" | "forced_guess" | "poor_guess" | "needless_guess" | "known_mine"
 *   | "wrong_flag" | "unproved_flag" | "wasted" | "unjudged"} Verdict
 */

/**
 * @typedef {object} Position
 * @property {number} [mines] The total on the board. Only `analyze` can do without it.
 * @property {readonly ("left" | "top" | "right" | "bottom")[]} [cut] For `analyze`, the sides on which the board may go on.
 * @property {readonly string[]} rows `0` to `8` for an open cell, `.` for a covered one, `F` for a flag, and `-` for a silent one.
 * @property {Grid} [grid]
 * @property {unknown} [id] It is passed on to the analysis.
 * @property {FirstClick} [first_click]
 */

/**
 * @typedef {object} Proof
 * @property {Cell[]} safe
 * @property {Cell[]} mines
 * @property {string} text The pattern's name, the move, and a line for each step.
 * @property {Cell[]} clues
 * @property {boolean} uses_mine_count
 * @property {Pattern} pattern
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
 * @property {string[]} rows The position that was analysed.
 * @property {number | null} mine_count
 * @property {string[]} cut
 * @property {number | null} density The share of mines that the odds assume, if they have no count to go by.
 * @property {unknown} [id]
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
 * The keys of `mineshaft replay --json`. The optional ones come with a review.
 * @typedef {{
 *   file: string | null, entry: string | null, format: string, game: number, floor: number | null,
 *   player: string | null, program: string | null, date: string | null, played_at: string | null,
 *   width: number, height: number, mines: number, grid: Grid,
 *   won: boolean, result: "won" | "lost" | "unfinished", assisted: boolean, no_guess: boolean, known_board: boolean,
 *   time_ms: number, bbbv: number, solved_bbbv: number, openings: number, islands: number, zini: number, human_zini: number,
 *   left: number, right: number, double: number, effective_clicks: number, path: number,
 *   bbbv_per_second: number | null, ioe: number | null, correctness: number | null, throughput: number | null,
 *   estimated_seconds: number | null, rqp: number | null, qg: number | null, stnb: number | null,
 *   loss_cause?: Verdict | null, accuracy?: number | null, survival?: number, pauses?: Pause[]
 * }} Figures
 */

/**
 * @typedef {{ cell: Cell, pattern: Pattern, reduced: boolean }} Reasoning What proved a move, or what its player overlooked.
 * @typedef {{ time_ms: number, length_ms: number, proof: Reasoning | null }} Pause
 * @typedef {{ time_ms: number, action: string, x: number, y: number }} Input At the pointer's place in pixels.
 */

/**
 * A click. The optional keys come with a review.
 * @typedef {object} Move
 * @property {number} time_ms
 * @property {"open" | "chord" | "mark" | null} action It is `null` if the click made no move, as is the cell.
 * @property {Cell | null} cell
 * @property {Verdict} [verdict]
 * @property {number} [risk]
 * @property {Reasoning | null} [proof]
 * @property {{ cell: Cell, risk: number } | null} [better]
 */

/**
 * @typedef {object} Replay
 * @property {Figures} figures
 * @property {string[]} layout `*` for a mine.
 * @property {Input[]} events
 * @property {Move[]} moves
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
 * Each cell's exact chance of being a mine, with NaN for open cells. It throws if no layout fits, and if the
 * position is too tangled to count, unless `estimates` is true.
 * @param {readonly ArrayLike<number>[]} board Rows with 0 to 8 for an open cell, -1 for a covered one, and -2 for a silent one.
 * @param {number} mines The total on the board.
 * @param {Grid | { grid?: Grid, estimates?: boolean }} [gridOrOptions]
 * @returns {number[][]}
 */
export function probabilities(board, mines, gridOrOptions = {}) {
  const options = typeof gridOrOptions === "string" ? { grid: gridOrOptions } : gridOrOptions;
  const { grid = "square", estimates = false } = checked(options, { grid: "string", estimates: "boolean" });
  if (!Array.isArray(board)) throw new TypeError("a board is an array of rows of numbers");
  const width = board[0]?.length ?? 0;
  const cells = new Int32Array(width * board.length);
  for (const [y, row] of board.entries()) {
    if (row?.length !== width) throw new TypeError(`row ${y} is not as wide as row 0`);
    for (let x = 0; x < width; x++) {
      cells[y * width + x] = row[x];
      if (cells[y * width + x] !== row[x])
        throw new TypeError(`cell (${x},${y}) is ${json(row[x])}, but must be a number from -2 to 8`);
    }
  }
  const odds = started().probabilities(cells, width, mines, grid, estimates);
  return board.map((_, y) => Array.from(odds.subarray(y * width, (y + 1) * width)));
}

/**
 * A position's odds, certain cells, best move and easiest proof. It throws if no layout fits.
 * @param {Position | Board} position A board stands for what its first click shows.
 * @param {{ grid?: Grid, lang?: Language }} [options]
 * @returns {Analysis}
 */
export function analyze(position, options = {}) {
  const { grid, lang = "en" } = checked(options, { grid: "string", lang: "string" });
  return JSON.parse(started().analyze(json(position), grid, lang));
}

/**
 * The easiest proof that a cell is safe or a mine, or `null` if it is open or uncertain.
 * @param {Position | Board} position
 * @param {Cell} cell
 * @param {{ grid?: Grid, lang?: Language }} [options]
 * @returns {Proof | null}
 */
export function prove(position, cell, options = {}) {
  const { grid, lang = "en" } = checked(options, { grid: "string", lang: "string" });
  return JSON.parse(started().prove(json(position), grid, json(cell), lang));
}

/**
 * An estimate of the chance to win by digging this cell next and playing on well. It is `null` if the cell is open, or
 * the position is too tangled to look ahead in.
 * @param {Position | Board} position
 * @param {Cell} cell
 * @param {{ grid?: Grid }} [options]
 * @returns {number | null}
 */
export function winChance(position, cell, options = {}) {
  const { grid } = checked(options, { grid: "string" });
  return started().win_chance(json(position), grid, json(cell)) ?? null;
}

/**
 * What the solver opens next: every certainly safe cell, or else one guess.
 * @param {Position | Board} position
 * @param {{ grid?: Grid, firstClick?: FirstClick, strength?: "fast" | "best" | "max" }} [options]
 * @returns {Cell[]}
 */
export function moves(position, options = {}) {
  const {
    grid,
    firstClick,
    strength = "best",
  } = checked(options, { grid: "string", firstClick: "string", strength: "string" });
  return JSON.parse(started().moves(json(position), grid, firstClick, strength));
}

/**
 * Deals the board that `mineshaft generate` deals for the same seed.
 * @param {string} [board] `easy`, `normal`, `hard`, or a size such as `30x16x99`.
 * @param {Dealing} [options]
 * @returns {Board}
 */
export function deal(board = "hard", options = {}) {
  const { seed = Math.floor(Math.random() * 2 ** 53) } = checked(options, {
    grid: "string",
    noGuess: "boolean",
    grade: "string",
    rubble: "number",
    firstClick: "string",
    start: "object",
    seed: "number",
  });
  if (!Number.isInteger(seed) || seed < 0 || seed >= 2 ** 64)
    throw new RangeError(`a seed is a whole number from 0, not ${seed}`);
  const [dealt, position] = JSON.parse(started().deal(String(board), json({ ...options, seed })));
  return { ...dealt, position };
}

/**
 * Reads an AVF, EVF, EVFS, MVF, RAWVF or RMV file, a zip of them, or an export from the game.
 * @param {Uint8Array | ArrayBuffer} file
 * @param {Reading & { game?: number }} [options] `game`, counted from 1, chooses among several.
 * @returns {Replay}
 */
export function readReplay(file, options = {}) {
  const known = checked(options, { name: "string", review: "boolean", game: "number" });
  const { game = 1 } = known;
  if (!Number.isInteger(game) || game < 1)
    throw new RangeError(`games are counted from 1, so there is no game ${game}`);
  return read(file, true, known)[0];
}

/**
 * Reads every game of a file.
 * @param {Uint8Array | ArrayBuffer} file
 * @param {Reading} [options]
 * @returns {Replay[]}
 */
export function readReplays(file, options = {}) {
  return read(file, false, checked(options, { name: "string", review: "boolean" }));
}

/**
 * @param {Uint8Array | ArrayBuffer} file
 * @param {boolean} isOne
 * @param {Reading & { game?: number }} options
 * @returns {Replay[]}
 */
function read(file, isOne, { name = "", review = false, game }) {
  if (typeof file?.byteLength !== "number")
    throw new TypeError("give the file's bytes, as a Uint8Array or an ArrayBuffer");
  /** @type {(Figures & Omit<Replay, "figures">)[]} */
  const games = JSON.parse(started().read_replays(new Uint8Array(file), name, isOne, game, review));
  return games.map(({ layout, cell_size, events, moves, ...figures }) => ({
    figures,
    layout,
    events,
    moves,
    cell_size,
  }));
}
