use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::verify::verify;
use mineshaft_protocol::Answer;
use mineshaft_protocol::rivals::{FindDailyMedals, PlayBot};
use mineshaft_records::modes;
use mineshaft_rivals::Pace;
use mineshaft_rivals::medal::MedalTimes;
use mineshaft_text::Lang;

pub fn bot(PlayBot { bot, game, ruleset, dealt }: PlayBot, _: Lang) -> Option<Answer<Pace>> {
    let log = bot.play(game, ruleset, &dealt, 1)?.log(0);
    Some(Ok(Pace::of(&verify(&log, modes::ALL).ok()?.floors.first()?.recording)))
}

pub fn daily_medals(FindDailyMedals(day): FindDailyMedals, _: Lang) -> Option<Answer<MedalTimes>> {
    let ruleset = Ruleset::daily_board(day);
    let (state, _) = Log::new(GameId(0), ruleset).play(modes::ALL).ok()?;
    let dealt = modes::ALL.deal(state.deal_request(state.focus(), 0)).ok()?;
    MedalTimes::of_deal(&dealt, state.grid()).map(Ok)
}
