//! The line below the board, in a plain run and in the first edition.

use mineshaft_descent::ground::Light;
use mineshaft_descent::{RunEvent, RunState};
use mineshaft_engine::act::Event;
use mineshaft_engine::state::GameState;
use mineshaft_shell::words::Message;
use mineshaft_text::Lang;

use crate::messages::*;

/// With no more oil than this, the player is warned.
pub const LOW_OIL: u32 = 8;

pub fn after(event: &Event, state: &GameState) -> Option<Message> {
    if state.second_edition().is_some() {
        return None;
    }
    let descent = state.first_edition();
    let is_dark = descent.is_some_and(|descent| descent.scenery().light == Light::Out);
    let has_embers = descent.is_some_and(|descent| descent.embers() > 0);
    let in_the_dark = if has_embers { Lang::tip_embers } else { Lang::tip_dark };
    Some(match event {
        Event::OfMode(_) => match event.downcast()? {
            RunEvent::LifeSpent => Lang::tip_life_spent,
            RunEvent::Saved(_) => Lang::tip_charm_paid,
            RunEvent::LifeEarned => Lang::tip_life_earned,
            RunEvent::RanDry => in_the_dark,
            _ => return None,
        },
        Event::FloorCleared { .. } => Lang::tip_lives_full,
        Event::Opened { .. } if is_dark => in_the_dark,
        Event::Opened { .. } if descent?.oil()[0] <= LOW_OIL => Lang::tip_oil_low,
        Event::StairsFound(_) if is_dark => Lang::tip_stairs_in_dark,
        Event::StairsFound(_) if descent.is_some() => Lang::tip_stairs_or_ore,
        Event::StairsFound(_) if !state.lives()?.has_room() => Lang::tip_stairs_found_full,
        Event::StairsFound(_) => Lang::tip_stairs_found,
        _ => return None,
    })
}
