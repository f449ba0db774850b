use mineshaft_coach::advice::{self, Advice};
use mineshaft_coach::review::{self, Naming, Proof};
use mineshaft_descent::RunRuleset;
use mineshaft_engine::clues::Clues;
use mineshaft_engine::variant::GuessRule;
use mineshaft_engine::verify::Floor;
use mineshaft_protocol::Answer;
use mineshaft_protocol::records::{
    AddGames, Added, DeleteGames, ReadEvening, ReadStreak, RebuildIndex, RecordGame, Recorded,
};
use mineshaft_records::calendar::{Calendar, Streak};
use mineshaft_records::evening::Evening;
use mineshaft_records::messages::Messages;
use mineshaft_records::record::{self, Record, Unreadable};
use mineshaft_records::result::{self, ResultDetails, Storing};
use mineshaft_records::summary::Summary;
use mineshaft_records::tries::Tries;
use mineshaft_rules::Cell;
use mineshaft_storage::{Database, Unavailable};
use mineshaft_text::Lang;

pub async fn record(RecordGame(log): RecordGame, lang: Lang) -> Answer<Recorded> {
    let id = log.id;
    let line = record::to_line(&log);
    let record = match Record::of(log) {
        Ok(record) => record,
        Err(Unreadable::Empty) => return Ok(Recorded { is_stored: true, ..Recorded::default() }),
        Err(_) => {
            let kept =
                change(lang, async |database| database.add_unreadable(id, &line).await).await;
            return Ok(Recorded { is_stored: kept.is_ok(), ..Recorded::default() });
        }
    };
    let game = Summary::of(&record);
    let history = change(lang, async |database| {
        let kept = database.game(id).await?.and_then(|line| Record::from_line(&line).ok());
        if kept.as_ref().is_some_and(|kept| kept.goes_on_in(&record.log)) {
            database.delete(&[id]).await?;
        }
        let is_new = database.add(vec![(game.clone(), line)]).await? > 0;
        if !is_new && kept.is_none_or(|kept| kept.log.lines != record.log.lines) {
            return Ok(None);
        }
        Ok(Some(if result::has_rivals(&game) {
            database.sound_summaries().await?
        } else {
            Vec::new()
        }))
    })
    .await;
    let storing = match &history {
        Ok(Some(_)) if record.game.knew_board && game.ruleset.day().is_some() => Storing::Retried,
        Ok(Some(history)) => Storing::Stored(history),
        Ok(None) => Storing::AlreadyCounted,
        Err(_) => Storing::Failed,
    };
    let clues = record.game.floors.last().map_or(Clues::NONE, Floor::clues);
    let loss = record.game.floors.last().and_then(|floor| review::loss(&floor.recording, clues));
    let is_strict = game.ruleset.guess_rule() == GuessRule::Strict;
    let proof = loss.as_ref().and_then(|(made, before)| match made.proof {
        _ if is_strict => Advice::passed_over(made, before, lang),
        Some(Proof { cell: [x, y], .. }) if game.ruleset.has_strata() => {
            Some(advice::prove(before, clues, Some(Cell::new(x, y)), lang)?.1)
        }
        _ => None,
    });
    let loss = loss.map(|(made, _)| made.under(game.ruleset.guess_rule()));
    Ok(Recorded {
        is_stored: history.is_ok(),
        details: ResultDetails::of(&game, storing, lang),
        why_lost: [Naming::RowAndColumn, Naming::Turned]
            .map(|naming| loss.map(|made| made.explain(lang, naming)).unwrap_or_default()),
        cells: loss.iter().flat_map(|made| made.cells()).collect(),
        proof,
    })
}

pub async fn streak(ReadStreak(day, tries): ReadStreak, lang: Lang) -> Answer<Streak> {
    let games = change(lang, async |database| database.sound_summaries().await).await?;
    Ok(Calendar::of(&games, &[], Tries::from_json(&tries)).standing(day))
}

pub async fn evening(ReadEvening(ruleset, now): ReadEvening, lang: Lang) -> Answer<Evening> {
    let games = change(lang, async |database| database.sound_summaries().await).await?;
    Ok(Evening::of(&games, ruleset, now))
}

pub async fn add(AddGames(logs): AddGames, lang: Lang) -> Answer<Added> {
    let mut games = Vec::new();
    let mut refused = Vec::new();
    for (place, log) in logs.into_iter().enumerate() {
        match Record::of(log) {
            Ok(record) => games.push((Summary::of(&record), record::to_line(&record.log))),
            Err(cause) => refused.push((place, cause.explain(lang))),
        }
    }
    let offered = games.len() as u32;
    let new = change(lang, async |database| database.add(games).await).await?;
    Ok(Added { new, already_kept: offered - new, refused })
}

pub async fn delete(DeleteGames(ids): DeleteGames, lang: Lang) -> Answer<()> {
    change(lang, async |database| database.delete(&ids).await).await
}

pub async fn rebuild_index(RebuildIndex: RebuildIndex, lang: Lang) -> Answer<u32> {
    change(lang, async |database| {
        Ok(database.count().await? - database.rebuild_index().await?.len() as u32)
    })
    .await
}

pub async fn change<T>(
    lang: Lang,
    work: impl AsyncFnOnce(&Database) -> Result<T, Unavailable>,
) -> Answer<T> {
    Database::change(work).await.map_err(|Unavailable| lang.records_unavailable().into())
}
