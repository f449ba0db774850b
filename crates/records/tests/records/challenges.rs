use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use mineshaft_engine::act::Act;
use mineshaft_engine::hidden::Deal;
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::variant::{GuessRule, Rubble};
use mineshaft_engine::verify::{GameResult, verify};
use mineshaft_records::challenge::{Challenge, Fault, LONGEST_CODE};
use mineshaft_records::modes::ALL;
use mineshaft_rules::{Cell, GridKind, Move, Rng, Spec, Status, Tile};

/// `Cg` is `.*.*.`
const STRIP: &str = "classic 5x1x2 square random chance";
const VERSION_1: &str = include_str!("../stored/challenge-v1.txt");

fn of(lines: &str, name: &str) -> Option<Challenge> {
    let log =
        Log { lines: lines.replace(';', "\n"), ..Log::new(GameId(1), STRIP.parse().unwrap()) };
    Challenge::of(&verify(&log, ALL).unwrap(), log.ruleset)
        .map(|challenge| challenge.with_name(name))
}

/// Clicks the cells in any order, up to `slowest` milliseconds apart, with every flag and some slips.
fn win(ruleset: Ruleset, seed: u64, slowest: u32) -> Log {
    let mut log = Log::new(GameId(1), ruleset);
    let dealt = ALL.deal(log.play(ALL).unwrap().0.deal_request(Cell::new(0, 0), seed)).unwrap();
    let layout = Deal::open(&dealt, ruleset.board().grid()).unwrap().layout;
    log.push_act(0, &Act::Deal(dealt));
    let (mut state, _) = log.play(ALL).unwrap();
    let mut rng = Rng::new(seed);
    let mut time = 0;
    let grid = layout.grid();
    while state.report().is_none() {
        let cell = grid.cell(rng.below(grid.area()) as usize);
        let made = match state.tile(cell) {
            Tile::Open(_)
                if grid
                    .neighbours(cell)
                    .all(|near| (state.tile(near) == Tile::Flag) == layout.is_mine(near)) =>
            {
                Move::Chord(cell)
            }
            Tile::Covered if !layout.is_mine(cell) && rng.below(20) > 0 => Move::Open(cell),
            Tile::Flag if layout.is_mine(cell) && rng.below(20) > 0 => continue,
            _ => Move::Mark(cell),
        };
        let act = Act::Move(made);
        let then = time + u64::from(rng.below(slowest));
        if act.is_logged(&state.apply(&act, then).unwrap()) {
            log.push_act(then, &act);
            time = then;
        }
    }
    log
}

#[test]
fn a_hard_game_on_any_grid_fits_a_link_and_keeps_its_time() {
    for (seed, &kind) in (0..40).zip(GridKind::ALL.iter().cycle()) {
        let rubble = Rubble::new(if seed % 8 == 7 { 10 } else { 0 }).unwrap();
        let ruleset = Ruleset::no_guess(Spec::levels(kind)[2], None).with_rubble(rubble);
        let game = verify(
            &win(ruleset, seed, [400, 3_000, 20_000][seed as usize % 3]),
            mineshaft_records::modes::ALL,
        )
        .unwrap();
        let code = Challenge::of(&game, ruleset).unwrap().with_name(&"王".repeat(30)).to_code();
        assert!(code.len() <= 1_850, "{} characters on {kind}", code.len());

        let read = Challenge::from_code(&code).unwrap();
        let recording = read.recording();
        let figures = read.recording().figures();
        assert_eq!(
            (read.time().into(), figures.time.into(), figures.status),
            (game.time, game.time, Status::Won)
        );
        assert_eq!(
            (&recording.layout, read.name()),
            (&game.floors[0].recording.layout, &*"王".repeat(24))
        );
        assert_eq!(read.time_by_region().as_flattened().iter().sum::<u32>(), read.time());
        assert!(read.needs_no_guess() && read.pace().at(read.time()) == 1.0);
        assert_eq!(
            Challenge::answered_by(&read.log()).map(|rival| rival.time()),
            Some(read.time())
        );
    }
}

#[test]
fn a_cut_or_changed_code_is_refused_and_a_wrapped_one_is_read() {
    let code = VERSION_1.trim();
    let read = Challenge::from_code(code).unwrap();
    assert_eq!((read.name(), read.time(), read.spec().to_string()), ("Ada", 807, "5x1x2".into()));
    assert_eq!(
        of("0 deal 0 - - Cg;100 m 1 0;300 o 2 0;807 o 4 0;", " A\u{202e}da\n").unwrap(),
        read
    );
    for place in 0..code.len() {
        assert_eq!(Challenge::from_code(&code[..place]), Err(Fault::Damaged));
        let other = if &code[place..=place] == "B" { "C" } else { "B" };
        assert_eq!(
            Challenge::from_code(&[&code[..place], other, &code[place + 1..]].concat()),
            Err(Fault::Damaged)
        );
    }
    assert_eq!(Challenge::from_code(&format!("{}\r\n {}).", &code[..9], &code[9..])), Ok(read));
    assert_eq!(Challenge::from_code(&"A".repeat(LONGEST_CODE + 1)), Err(Fault::TooLong));
}

#[test]
fn a_forged_code_must_still_be_a_whole_game() {
    let bytes = BASE64.decode(VERSION_1.trim()).unwrap();
    let forged = |place: usize, value: u8| {
        let mut body = bytes[..bytes.len() - 4].to_vec();
        body[place] = value;
        let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        body.extend(body.iter().fold(0x811c_9dc5, mix).to_le_bytes());
        Challenge::from_code(&BASE64.encode(body))
    };
    assert_eq!(forged(0, 2), Err(Fault::Newer));
    let forgeries =
        (1..bytes.len() - 4).flat_map(|place| (0..=255).map(move |value| (place, value)));
    let mut refused = 0;
    let mut taken = 0;
    for (place, value) in forgeries {
        let Ok(read) = forged(place, value) else {
            refused += 1;
            continue;
        };
        let figures = read.recording().figures();
        assert_eq!((figures.status == Status::Won, figures.time), (read.is_won(), read.time()));
        taken += 1;
    }
    assert!(refused > taken && taken > 0);
}

#[test]
fn a_loss_can_be_sent_back_but_not_a_game_under_way() {
    let lost = of("0 deal 0 - - Cg;50 m 3 0;90 m 3 0;300 o 2 0;640 o 3 0;", "").unwrap();
    let read = Challenge::from_code(&lost.to_code()).unwrap();
    assert_eq!(
        (read.is_won(), read.time(), read.recording().figures().status),
        (false, 640, Status::Lost)
    );
    assert_eq!([0, 299, 300].map(|time| read.pace().at(time)), [1.0 / 3.0, 1.0 / 3.0, 2.0 / 3.0]);
    assert_eq!(of("0 deal 0 - - Cg;300 o 2 0;", ""), None);
}

#[test]
fn an_answer_verifies_and_counts_toward_nothing() {
    let mut log = Log { id: GameId(5), ..Challenge::from_code(VERSION_1.trim()).unwrap().log() };
    for (time, x) in [(0, 0), (200, 2), (500, 4)] {
        log.push_act(time, &Act::Move(Move::Open(Cell::new(x, 0))));
    }
    assert_eq!(
        verify(&log, mineshaft_records::modes::ALL).map(|game| (game.result, game.time)),
        Ok((GameResult::Won, 500))
    );
    assert_eq!(log.ruleset.to_string().parse(), Ok(log.ruleset));
    assert!(
        !log.ruleset.is_competitive()
            && "classic 5x1x2 square challenge:5 chance".parse::<Ruleset>().is_err()
    );
}

#[test]
fn todays_daily_and_the_guess_rules_cannot_be_sent() {
    let mercy = Ruleset::random(Spec::EASY, true).with_guesses(GuessRule::Mercy);
    let rulesets = [
        Ruleset::daily_board(20_807),
        Ruleset::daily_board(20_808),
        mercy,
        mineshaft_descent::ruleset::plain(Spec::EASY, None),
    ];
    assert_eq!(
        rulesets.map(|ruleset| Challenge::is_allowed(ruleset, 20_808)),
        [true, false, false, false]
    );
}
