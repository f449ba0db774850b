//! `mineshaft puzzle generate`.

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use mineshaft_puzzles::formats::json::JsonPuzzle;
use mineshaft_puzzles::formats::link;
use mineshaft_puzzles::generate::{Difficulty, Extra, Order, Refusal};
use mineshaft_puzzles::{Kind, Rule};
use mineshaft_rules::Rng;
use mineshaft_text::{Lang, typed};

use super::drawing;
use crate::{board, output};

#[derive(clap::Args)]
pub struct Args {
    /// A kind of clue for the cells; may be repeated [default: count]
    #[arg(long, value_name = "KIND", ignore_case = true, value_delimiter = ',', value_parser = one_of(Kind::ALL, Kind::name))]
    clue: Vec<Kind>,
    /// A rule for the whole board; may be repeated
    #[arg(long, value_name = "RULE", ignore_case = true, value_delimiter = ',', value_parser = one_of(Rule::ALL, Rule::name))]
    rule: Vec<Rule>,
    /// Each side is from 2 to 16
    #[arg(long, value_name = "WxH", default_value = "6x6", value_parser = parse_size)]
    size: [usize; 2],
    #[arg(long, value_name = "D", default_value = "medium", ignore_case = true, value_parser = one_of(&Difficulty::ALL, Difficulty::name))]
    difficulty: Difficulty,
    /// Use hexagons, which take no rules
    #[arg(long, conflicts_with = "rule")]
    hex: bool,
    /// Add counts of lines
    #[arg(long)]
    lines: bool,
    /// Add counts of regions
    #[arg(long)]
    regions: bool,
    /// Add clues on mines
    #[arg(long)]
    on_mines: bool,
    /// Do not tell the total number of mines
    #[arg(long)]
    no_total: bool,
    /// Make the same puzzles again [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let extras = [
        (Extra::Total, !args.no_total),
        (Extra::Lines, args.lines),
        (Extra::Regions, args.regions),
        (Extra::OnMines, args.on_mines),
    ];
    let extras =
        extras.into_iter().filter_map(|(extra, is_wanted)| is_wanted.then_some(extra)).collect();
    let order = Order {
        kinds: args.clue,
        rules: args.rule,
        extras,
        size: args.size,
        is_hex: args.hex,
        difficulty: args.difficulty,
    };
    let refused = |refusal: Refusal| anyhow!(refusal.explain(Lang::En));
    let recipe = order.recipe().map_err(refused)?;
    let seed = args.seed.unwrap_or_else(board::random_seed);
    let mut seeds = Rng::new(seed);
    for number in output::progress(args.count, true).wrap_iter(0..args.count) {
        let puzzle = recipe.generate(seeds.next_seed()).map_err(refused)?;
        if args.json {
            output::print_json(&JsonPuzzle::of(&puzzle))?;
        } else {
            let gap = if number > 0 { "\n" } else { "" };
            output::print_plain(&format!(
                "{gap}Puzzle {} of seed {seed}\n{}{}\n",
                number + 1,
                drawing::draw(&puzzle),
                link::write(&puzzle)
            ))?;
        }
    }
    Ok(())
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named = move |given: String| {
        all.iter().copied().find(|&item| name(item).eq_ignore_ascii_case(&given)).unwrap_or(all[0])
    };
    PossibleValuesParser::new(all.iter().map(|&item| name(item))).map(named)
}

fn parse_size(text: &str) -> Result<[usize; 2], String> {
    let sides = text
        .split_once(['x', 'X', '×', '*'])
        .and_then(|(width, height)| typed::whole_number(width).zip(typed::whole_number(height)));
    let size = sides
        .map(|(width, height)| [width as usize, height as usize])
        .ok_or("give a size such as 7x7")?;
    Order { size, ..Order::default() }
        .recipe()
        .map(|_| size)
        .map_err(|refusal| refusal.explain(Lang::En))
}
