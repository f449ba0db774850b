//! The bots' names, each of which says that it is a bot.

use mineshaft_rivals::bot::Bot;
use mineshaft_text::Lang;

use crate::messages::*;

pub fn name(lang: Lang, bot: Bot) -> &'static str {
    match bot {
        Bot::Beginner => lang.bot_beginner(),
        Bot::Amateur => lang.bot_amateur(),
        Bot::Regular => lang.bot_regular(),
        Bot::Expert => lang.bot_expert(),
        Bot::Champion => lang.bot_champion(),
    }
}
