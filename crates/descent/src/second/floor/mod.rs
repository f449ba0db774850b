//! A floor in play: what its digs burn and pay.

mod tools;

use super::lantern::Dig;
use mineshaft_engine::act::Event;
use mineshaft_engine::clues::Clue;
use mineshaft_engine::face::{Face, Scenery as _};
use mineshaft_engine::mode::Arrival;
use mineshaft_rules::{Cell, Game, Layout, Move, Outcome, Position, Status, Tile};

use super::pay::{self, Opened};
use super::puzzle_rule::SpecialNumbers;
use super::{Kind, Pack, Payment, Plan, Relic, Relics, Shield, Tally, Unit, arrival};
use crate::RunEvent;
use crate::ground::{BARE, GLINT, Scenery, walled};

pub(super) struct Floor {
    pub plan: Plan,
    pub scenery: Scenery,
    /// `None` until it is dealt.
    pub stairs: Option<Cell>,
    pub head_start: Option<Position>,
    /// One for each source and unit, in the order in which they first paid.
    pub payments: Vec<Payment>,
    pub has_prop: bool,
    has_used_helmet: bool,
    special: Option<SpecialNumbers>,
    start: Cell,
    has_stairs: bool,
    follows_glint: bool,
    digs_after_stairs: u32,
}

impl Floor {
    pub fn new(plan: Plan, relics: Relics) -> Self {
        Self {
            scenery: arrival::scenery(&plan, relics),
            stairs: None,
            head_start: None,
            payments: Vec::new(),
            has_prop: false,
            has_used_helmet: false,
            special: None,
            start: plan.start,
            has_stairs: false,
            follows_glint: false,
            digs_after_stairs: 0,
            plan,
        }
    }

    /// `None` if the mines do not fit the walls.
    pub fn take_deal(
        &mut self,
        layout: Layout,
        [start, stairs]: [Cell; 2],
        relics: Relics,
    ) -> Option<Arrival> {
        let plan = &self.plan;
        let special =
            SpecialNumbers::of(&layout, plan.place.kind.rule(), relics.has(Relic::Fork), plan.seed);
        let arrival = if plan.place.floor == 1 {
            Arrival::Covered(layout)
        } else {
            let mut game = walled(layout, &plan.walls)?;
            let Outcome::Opened(opening) = game.apply(Move::Open(start)) else { return None };
            let game = arrival::give_head_start(game, plan, relics, stairs, &mut self.scenery);
            self.head_start = Some(game.position());
            Arrival::Dug { game, opening }
        };
        self.special = special;
        self.start = start;
        self.stairs = Some(stairs);
        self.scenery.has_lantern = true;
        Some(arrival)
    }

    /// Notes all that is open before the first dig, which burns no oil.
    pub fn begin(&mut self, game: &Game, pack: &mut Pack) -> Vec<Event> {
        arrival::add_counts(game, pack.relics, &mut self.scenery);
        let open = game.grid().cells().filter(|&cell| game.tile(cell).is_opened());
        self.open(&Vec::from_iter(open), 0, game, pack)
    }

    /// A dig or a chord at `from` has opened `cells`. It burns oil for those that it dug itself, and
    /// none for what they flooded.
    pub fn dig(&mut self, from: Cell, cells: &[Cell], game: &Game, pack: &mut Pack) -> Vec<Event> {
        let is_beside = |&&cell: &&Cell| game.grid().neighbours(from).any(|near| near == cell);
        let is_chord = cells[0] != from;
        let dug = if is_chord { cells.iter().take(8).take_while(is_beside).count() } else { 1 };
        let every = if pack.relics.has(Relic::Shovel) { 2 } else { 1 };
        let lit = cells[..dug].iter().copied().filter(|&cell| !self.is_mirrored(cell, game, pack));
        let burning = Vec::from_iter(lit.step_by(every));
        // One move costs one life at most.
        let runs_dry =
            pack.lantern.oil() == 0 && !burning.is_empty() && game.status() != Status::Lost;
        burning.into_iter().for_each(|cell| pack.lantern.burn(self.kind_of_dig(cell, game)));
        self.digs_after_stairs += u32::from(self.has_stairs);

        let has_life = runs_dry && pack.lives.spend();
        if has_life {
            pack.lantern.refill();
        }
        let mut events = self.open(cells, dug, game, pack);
        events.extend(runs_dry.then(|| RunEvent::RanDry.into()));
        events.extend((runs_dry && !has_life).then_some(Event::Lost { at: from }));
        events
    }

    /// What takes a mine before any life is spent on it.
    pub fn shield(&mut self, relics: Relics) -> Option<Shield> {
        let is_dangerous =
            matches!(self.plan.place.kind, Kind::Guardian(_) | Kind::Vault(_) | Kind::Rich);
        if relics.has(Relic::Helmet)
            && is_dangerous
            && !std::mem::replace(&mut self.has_used_helmet, true)
        {
            return Some(Shield::Helmet);
        }
        std::mem::take(&mut self.has_prop).then_some(Shield::Prop)
    }

    /// Brings the light in step with the oil.
    pub fn relight(&mut self, pack: &Pack) -> Option<Event> {
        let light = pack.lantern.light();
        (std::mem::replace(&mut self.scenery.light, light) != light)
            .then(|| RunEvent::SceneryChanged.into())
    }

    /// Pays all that is due at the stairs.
    pub fn settle(&mut self, game: &Game, pack: &mut Pack) -> Tally {
        let tally = self.tally(game, pack);
        self.pay(pay::at_stairs(tally, self.plan.place, pack), pack);
        if pack.relics.has(Relic::Apron) {
            pack.flags_counted =
                (pack.flags_counted + tally.counted_flags()) % Relic::Apron.figure();
        }
        tally
    }

    /// The first `dug` of the cells were dug, and the others opened by themselves.
    fn open(&mut self, cells: &[Cell], dug: usize, game: &Game, pack: &mut Pack) -> Vec<Event> {
        let mut events = Vec::new();
        for (place, &cell) in cells.iter().enumerate() {
            let is_dug = place < dug;
            let is_safe = !game.layout().is_mine(cell);
            let is_glint = is_safe && self.scenery.has(cell, GLINT);
            if is_safe {
                let opened = Opened {
                    number: self.show_number(cell, game),
                    is_glint,
                    is_gem: self.scenery.gems.contains(&cell),
                    is_dug,
                    follows_glint: self.follows_glint,
                    had_stairs: self.has_stairs,
                };
                let ore = self.pay(pay::for_opening(opened, self.plan.place.kind, pack), pack);
                events.extend((ore > 0).then(|| Event::from(RunEvent::Ore { cell, ore })));
            }
            if is_dug {
                self.follows_glint = is_glint;
            }
        }
        if self.stairs.is_some_and(|stairs| cells.contains(&stairs)) {
            self.has_stairs = true;
            pack.lantern.find_stairs();
        }
        events.extend(self.relight(pack));
        events
    }

    /// Adds a safe cell's special number to the scenery, and gives the number that the cell shows.
    fn show_number(&mut self, cell: Cell, game: &Game) -> Option<u8> {
        if let Some(clue) = self.special.as_ref().and_then(|it| it.at(game.layout(), cell)) {
            self.scenery.add_clue(Clue { since: game.opened(), ..clue });
        }
        match self.scenery.face(cell, Face::of(game, cell, None)) {
            Face::Open(number) => Some(number),
            _ => None,
        }
    }

    /// Returns the ore among them.
    fn pay(&mut self, payments: Vec<Payment>, pack: &mut Pack) -> u32 {
        let before = pack.ore;
        for payment in payments {
            let amount = pack.receive(payment);
            let is_same =
                |other: &&mut Payment| (other.source, other.unit) == (payment.source, payment.unit);
            match self.payments.iter_mut().find(is_same) {
                Some(sum) => sum.amount += amount,
                None if amount != 0 => self.payments.push(Payment { amount, ..payment }),
                None => {}
            }
        }
        pack.ore.saturating_sub(before)
    }

    pub fn ore(&self) -> u32 {
        let ore = self.payments.iter().filter(|payment| payment.unit == Unit::Ore);
        ore.map(|payment| payment.amount).sum::<i32>().max(0) as u32
    }

    fn kind_of_dig(&self, cell: Cell, game: &Game) -> Dig {
        let to_stairs = |cell| self.stairs.map(|stairs| game.grid().distance(cell, stairs));
        match cell {
            _ if self.scenery.has(cell, GLINT) => Dig::Glint,
            _ if to_stairs(cell) <= to_stairs(self.start) || self.plan.ahead(cell) > 0 => {
                Dig::OnWay
            }
            _ => Dig::Astray,
        }
    }

    fn is_mirrored(&self, cell: Cell, game: &Game, pack: &Pack) -> bool {
        let is_near = |stairs| game.grid().distance(cell, stairs) <= Relic::Mirror.figure();
        pack.relics.has(Relic::Mirror) && self.has_stairs && self.stairs.is_some_and(is_near)
    }

    fn tally(&self, game: &Game, pack: &Pack) -> Tally {
        let is_cleared = game.status() == Status::Won;
        let is_mine = |cell| game.layout().is_mine(cell);
        let is_flag = |cell| game.tile(cell) == Tile::Flag;
        let is_left = |cell| is_cleared && game.tile(cell).can_open();
        let is_won = |&cell: &Cell| match game.tile(cell) {
            Tile::Open(_) => true,
            Tile::Exploded => self.scenery.has(cell, BARE),
            _ => is_mine(cell) && (is_flag(cell) || is_left(cell)),
        };
        let veins = self.scenery.veins();
        let count_glints = |test: &dyn Fn(Cell) -> bool| {
            veins.iter().flatten().filter(|&&cell| test(cell)).count() as u32
        };
        let right_flags = game.layout().mines().filter(|&mine| is_flag(mine)).count() as u32;
        let is_whole = |vein: &&Vec<Cell>| vein.len() > 1 && vein.iter().all(is_won);
        Tally {
            right_flags,
            wrong_flags: game.flags() - right_flags,
            right_glints: count_glints(&|cell| is_flag(cell) && is_mine(cell)),
            wrong_glints: count_glints(&|cell| is_flag(cell) && !is_mine(cell)),
            mines_left: count_glints(&is_left),
            has_flagged_gem: self.scenery.gems.iter().any(|gem| is_mine(*gem) && is_won(gem)),
            whole_veins: veins.iter().filter(is_whole).count() as u32,
            digs_after_stairs: self.digs_after_stairs,
            oil_left: pack.lantern.oil(),
            is_cleared,
        }
    }
}
