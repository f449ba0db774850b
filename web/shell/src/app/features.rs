//! Asks the features, each in its turn.

use std::rc::Rc;

use mineshaft_engine::mode::Modes;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_session::save::Slot;
use sycamore::prelude::*;

use super::App;
use crate::feature::{Area, Feature};
use crate::screen::Screen;

impl App {
    pub(crate) fn set_features(self, features: Vec<Rc<dyn Feature>>) {
        let modes = Vec::from_iter(features.iter().flat_map(|feature| feature.modes()).copied());
        let _ = self.0.features.set((features, Modes(modes.leak())));
    }

    /// There are none in the first module.
    pub fn features(self) -> impl Iterator<Item = &'static dyn Feature> {
        let features = self.0.features.get().map_or(&[][..], |(features, _)| features);
        features.iter().map(|feature| &**feature)
    }

    /// Those that this module can play.
    pub fn modes(self) -> Modes {
        self.0.features.get().map_or(Modes::CLASSIC, |&(_, modes)| modes)
    }

    pub fn views(self, area: Area) -> Vec<View> {
        let of_entries = self.entries.iter().filter_map(|entry| entry.view(self, area));
        of_entries.chain(self.features().filter_map(|feature| feature.view(area))).collect()
    }

    /// `None` if no feature of this module has the screen.
    pub fn feature_screen(self, screen: Screen) -> Option<View> {
        self.features().find_map(|feature| feature.screen(screen))
    }

    pub(crate) fn screen_named(self, name: &str) -> Option<Screen> {
        let of_features = self.entries.iter().flat_map(|entry| entry.screens()).copied();
        Screen::OF_SHELL.into_iter().chain(of_features).find(|screen| screen.name() == name)
    }

    pub fn slots(self) -> Vec<Slot> {
        Slot::all(self.entries.iter().filter_map(|entry| Some(entry.mode()?.0)))
    }

    pub(crate) fn can_play(self, ruleset: Ruleset) -> bool {
        self.is_full || !self.entries.iter().any(|entry| entry.is_needed_for(ruleset))
    }

    /// Whether the player's choices need the full module, and this is not it.
    pub(crate) fn lacks_features(self) -> bool {
        !self.is_full && self.entries.iter().any(|entry| entry.is_always_needed(self))
    }
}
