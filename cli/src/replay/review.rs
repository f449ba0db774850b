//! A replay's review, for people.

use anstyle::{AnsiColor, Style};
use mineshaft_coach::messages::Messages as _;
use mineshaft_coach::review::{Judgement, Naming, Review, Verdict, odds};
use mineshaft_text::Lang;

use crate::messages::Messages;

pub fn describe(name: &str, review: &Review, lang: Lang) -> String {
    let bold = Style::new().bold();
    let accuracy = review.accuracy().map_or("-".into(), odds);
    let counts: Vec<String> =
        review.counts().map(|(verdict, count)| format!("{} {count}", verdict.name(lang))).collect();
    let mut text = format!(
        "\n{bold}{name}{bold:#}\n{} {accuracy} · {} {}\n",
        lang.accuracy(),
        lang.survival(),
        odds(review.survival())
    );
    text.extend((!counts.is_empty()).then(|| counts.join(" · ") + "\n"));
    let line = |at: u32, style: Style, sentence: String| {
        format!(
            "{:9.3}  {style}{sentence}{style:#}\n",
            f64::from(at.saturating_sub(review.started)) / 1000.0
        )
    };
    let is_notable =
        |made: &&Judgement| made.verdict.is_mistake() || made.verdict == Verdict::ForcedGuess;
    for made in review.moves.iter().filter(is_notable) {
        let colour = if made.exploded {
            AnsiColor::Red
        } else if made.is_mistake() {
            AnsiColor::Yellow
        } else {
            AnsiColor::Cyan
        };
        let sentence = made.explain(lang, Naming::Coordinates);
        text += &line(
            made.at,
            colour.on_default(),
            if made.exploded { lang.why_lost(sentence) } else { sentence },
        );
    }
    for pause in &review.pauses {
        let ended = &review.moves[pause.before];
        text += &line(
            ended.at - ended.thought,
            Style::new(),
            pause.explain(review, lang, Naming::Coordinates),
        );
    }
    text
}
