use mineshaft_coach::advice::{self, Advice, Odds};
use mineshaft_coach::examination::{self, Examination};
use mineshaft_engine::bitmap;
use mineshaft_engine::dealing::{DealRequest, Dealt, Refusal};
use mineshaft_engine::guess::Ruling;
use mineshaft_protocol::Answer;
use mineshaft_protocol::solving::{
    CountZini, Deal, DealAhead, Examine, FindOdds, Hint, JudgeGuess, Prove, Proved,
};
use mineshaft_records::modes;
use mineshaft_rules::{Cell, Rng, Zini};
use mineshaft_text::Lang;

/// Random ZiNi gets as many runs as cover this many cells, within these bounds.
const ZINI_CELLS: u32 = 500_000;
const ZINI_RUNS: [u32; 2] = [1, 1_000];

pub fn deal(Deal(request): Deal, _: Lang) -> Option<Answer<Result<Dealt, Refusal>>> {
    Some(Ok(modes::ALL.deal(request)))
}

pub fn deal_ahead(DealAhead(request): DealAhead, _: Lang) -> Option<Answer<(DealRequest, Dealt)>> {
    Some(Ok((request, modes::ALL.deal(request).ok()?)))
}

pub fn judge_guess(JudgeGuess(request): JudgeGuess, _: Lang) -> Option<Answer<Ruling>> {
    request.answer().map(Ok)
}

pub fn hint(Hint { view, near, rule }: Hint, lang: Lang) -> Option<Answer<Advice>> {
    let position = view.unpack()?;
    Advice::with_clues(&position, &view.clues, position.grid().cell(near as usize), lang)
        .map(|advice| Ok(advice.under(rule, lang)))
}

pub fn odds(FindOdds(view): FindOdds, _: Lang) -> Option<Answer<Odds>> {
    Odds::with_clues(&view.unpack()?, &view.clues).map(Ok)
}

pub fn examine(
    Examine { view, trust_flags, doubtful }: Examine,
    lang: Lang,
) -> Option<Answer<Examination>> {
    let mut excerpt = view.unpack_excerpt()?;
    if trust_flags {
        excerpt.position.trust_flags();
    }
    let doubtful = Vec::from_iter(
        doubtful.into_iter().map(|index| excerpt.position.grid().cell(index as usize)),
    );
    Some(Ok(examination::examine(&excerpt, &doubtful, lang)))
}

pub fn prove(Prove { view, cell }: Prove, lang: Lang) -> Option<Answer<Proved>> {
    let (odds, advice) =
        advice::prove(&view.unpack()?, &view.clues, cell.map(|[x, y]| Cell::new(x, y)), lang)?;
    Some(Ok(Proved { odds, advice }))
}

pub fn zini(CountZini { board, mines }: CountZini, _: Lang) -> Option<Answer<[u32; 3]>> {
    let layout = bitmap::unpack_layout(board.unpack().grid(), &mines)?;
    let zini = Zini::of(&layout);
    let runs = (ZINI_CELLS / layout.grid().area()).clamp(ZINI_RUNS[0], ZINI_RUNS[1]);
    Some(Ok([zini.greedy(), zini.human(), zini.random(runs, &mut Rng::new(0))]))
}
