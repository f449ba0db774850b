//! The choices at a Landing, and the floors that are dealt ahead of them.

use mineshaft_engine::Millis;
use mineshaft_engine::dealing::{DealRequest, Dealt};
use mineshaft_engine::stairs::Bearing;
use mineshaft_engine::state::{Act, Event};

use super::Session;

impl Session {
    /// Does nothing if the ore does not reach, or a relic has been bought here already.
    pub fn buy(&mut self, offer: usize, now: Millis) -> Vec<Event> {
        self.act(Act::Buy(offer as u32), now)
    }

    pub fn take_way(&mut self, way: usize, now: Millis) -> Vec<Event> {
        let mut events = self.act(Act::TakeWay(way as u32), now);
        if !events.is_empty() {
            events.extend(self.request_deal(self.state.focus(), false, now));
            events.extend(self.deliver_from_ahead(now));
        }
        events
    }

    /// The player may have chosen that very floor meanwhile.
    pub fn take_dealt_ahead(&mut self, floor: (DealRequest, Dealt), now: Millis) -> Vec<Event> {
        self.dealt_ahead.insert(0, floor);
        self.dealt_ahead.truncate(2);
        self.deliver_from_ahead(now)
    }

    /// For when the worker has failed, so that it is not asked again and again.
    pub fn stop_dealing_ahead(&mut self) {
        self.deals_ahead = false;
    }

    /// Once the stairs are found, a floor below that has not been dealt yet.
    #[inline(always)]
    pub(crate) fn request_ahead(&self) -> Option<DealRequest> {
        self.state.descent().filter(|_| self.deals_ahead)?;
        let is_near =
            self.state.landing().is_some() || matches!(self.state.bearing()?, Bearing::Found(_));
        let mut below = is_near.then(|| self.state.requests_below())??.into_iter();
        below.find(|request| self.dealt_ahead.iter().all(|(dealt, _)| dealt != request))
    }

    fn deliver_from_ahead(&mut self, now: Millis) -> Vec<Event> {
        let wanted = self.pending.map(|pending| pending.request);
        let found = self.dealt_ahead.iter().find(|(request, _)| Some(*request) == wanted);
        found.cloned().map_or_else(Vec::new, |(_, dealt)| self.deliver(Ok(dealt), now))
    }
}
