//! The games of a Gymnasium environment, one or many.

use anyhow::{Result, ensure};
use mineshaft_engine::variant::GuessRule;
use mineshaft_rules::{Game, Rng, Status};
use mineshaft_solver::Budget;
use mineshaft_toolkit::dealing::{Method, Request};
use mineshaft_toolkit::{array, names, playing};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use crate::boards::{Dealing, deal_one};
use crate::{OrValueError, threads};

/// On no more cells than this, any step but a no-guess deal is too quick to be worth a thread.
const FEW_CELLS: usize = 1_000;

#[derive(Clone, Copy)]
struct Rules {
    request: Request,
    guesses: GuessRule,
    gives_odds: bool,
}

#[derive(Clone)]
struct Episode {
    rng: Rng,
    /// The mines are laid at the first dig.
    game: Option<Game>,
    view: Vec<i8>,
    odds: Vec<f32>,
    steps: u32,
}

#[derive(Clone, Copy)]
enum Order {
    Stay,
    Restart,
    Dig(usize),
}

#[pyclass]
#[derive(Clone)]
pub struct Episodes {
    rules: Rules,
    /// Empty until they have been seeded, and after a call that did not finish.
    episodes: Vec<Episode>,
}

#[derive(IntoPyObject)]
pub struct State<'py> {
    views: Bound<'py, PyArray1<i8>>,
    odds: Option<Bound<'py, PyArray1<f32>>>,
    /// 1 for a win, -1 for a loss, and otherwise 0.
    results: Bound<'py, PyArray1<f64>>,
    truncated: Bound<'py, PyArray1<bool>>,
    opened: Bound<'py, PyArray1<i64>>,
}

#[pymethods]
impl Episodes {
    #[new]
    fn new(dealing: Dealing, guesses: &str, gives_odds: bool) -> PyResult<Self> {
        let rules = || {
            let (request, guesses) = (dealing.request(None)?, names::guess_rule(guesses)?);
            if let Method::NoGuess(..) = request.method {
                let (name, most) = (
                    names::of_spec(request.spec),
                    mineshaft_solver::max_mines(request.spec.grid()),
                );
                ensure!(guesses == GuessRule::Chance, "a no-guess board takes no guess rule");
                ensure!(
                    request.spec.mines() <= most,
                    "cannot deal {name}: a no-guess board of that size holds at most {most} mines"
                );
            }
            Ok(Rules { request, guesses, gives_odds })
        };
        Ok(Self { rules: rules().or_value_error()?, episodes: Vec::new() })
    }

    /// The height, the width, the number of mines, and the grid's name.
    fn board(&self) -> (u32, u32, u32, &'static str) {
        let (spec, grid) = (self.rules.request.spec, self.rules.request.spec.grid());
        (grid.height(), grid.width(), spec.mines(), grid.kind().name())
    }

    fn is_seeded(&self) -> bool {
        !self.episodes.is_empty()
    }

    fn __deepcopy__(&self, _memo: Bound<PyAny>) -> Self {
        self.clone()
    }

    /// A game whose seed is `None` goes on with its own random numbers.
    fn seed(&mut self, seeds: Vec<Option<u64>>) {
        let view = vec![array::COVERED; self.rules.request.spec.grid().area() as usize];
        let odds = if self.rules.gives_odds { vec![0.0; view.len()] } else { Vec::new() };
        self.episodes
            .resize(seeds.len(), Episode { rng: Rng::new(0), game: None, view, odds, steps: 0 });
        for (episode, seed) in self.episodes.iter_mut().zip(seeds) {
            seed.into_iter().for_each(|seed| episode.rng = Rng::new(seed));
        }
    }

    fn restart<'py>(
        &mut self,
        py: Python<'py>,
        chosen: PyReadonlyArray1<bool>,
    ) -> PyResult<State<'py>> {
        let orders = chosen
            .as_slice()?
            .iter()
            .map(|&is_chosen| if is_chosen { Order::Restart } else { Order::Stay });
        self.obey(py, orders.collect())
    }

    /// A game that has ended starts again instead if `restarts`, and is an error otherwise.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
        restarts: bool,
    ) -> PyResult<State<'py>> {
        let area = self.rules.request.spec.grid().area() as usize;
        let order = |(episode, &action): (&Episode, &i64)| match usize::try_from(action) {
            _ if episode.has_ended() && restarts => Ok(Order::Restart),
            _ if episode.has_ended() => {
                Err(PyRuntimeError::new_err("the game has ended; call reset() first"))
            }
            Ok(index) if index < area => Ok(Order::Dig(index)),
            _ => Err(PyValueError::new_err(format!(
                "an action is y * width + x, from 0 to {}, not {action}",
                area - 1
            ))),
        };
        let orders =
            self.episodes.iter().zip(actions.as_slice()?).map(order).collect::<PyResult<_>>()?;
        self.obey(py, orders)
    }
}

impl Episodes {
    fn obey<'py>(&mut self, py: Python<'py>, orders: Vec<Order>) -> PyResult<State<'py>> {
        let (rules, mut episodes) = (self.rules, std::mem::take(&mut self.episodes));
        let cells = episodes.len() * rules.request.spec.grid().area() as usize;
        let deals = |(episode, order): (&Episode, &Order)| {
            episode.game.is_none() && matches!(order, Order::Dig(_))
        };
        let solves = rules.gives_odds || rules.guesses != GuessRule::Chance;
        let is_slow = solves && cells > FEW_CELLS
            || matches!(rules.request.method, Method::NoGuess(..))
                && episodes.iter().zip(&orders).any(deals);
        self.episodes = if is_slow {
            threads::apart(py, move |is_stopped| {
                let work = |_: &mut (), index: usize, episode: &mut Episode| {
                    episode.obey(orders[index], rules)
                };
                threads::each(&mut episodes, is_stopped, || (), work)
                    .map(|()| episodes)
                    .map_err(|fault| fault.1)
            })?
        } else {
            let mut work = || {
                episodes
                    .iter_mut()
                    .zip(&orders)
                    .try_for_each(|(episode, &order)| episode.obey(order, rules))
            };
            py.detach(&mut work).map(|()| episodes)
        }
        .or_value_error()?;
        let each = || self.episodes.iter();
        Ok(State {
            views: Vec::from_iter(each().map(|episode| &episode.view[..]))
                .concat()
                .into_pyarray(py),
            odds: rules.gives_odds.then(|| {
                Vec::from_iter(each().map(|episode| &episode.odds[..])).concat().into_pyarray(py)
            }),
            results: PyArray1::from_iter(py, each().map(Episode::result)),
            truncated: PyArray1::from_iter(
                py,
                each().map(|episode| episode.has_ended() && episode.result() == 0.0),
            ),
            opened: PyArray1::from_iter(
                py,
                each().map(|episode| episode.game.as_ref().map_or(0, |game| game.opened().into())),
            ),
        })
    }
}

impl Episode {
    fn result(&self) -> f64 {
        match self.game.as_ref().map(Game::status) {
            Some(Status::Won) => 1.0,
            Some(Status::Lost) => -1.0,
            _ => 0.0,
        }
    }

    /// Only an agent that digs open cells can take as many steps as there are cells.
    fn has_ended(&self) -> bool {
        self.result() != 0.0 || self.steps as usize >= self.view.len()
    }

    fn obey(&mut self, order: Order, rules: Rules) -> Result<()> {
        let spec = rules.request.spec;
        match order {
            Order::Stay => return Ok(()),
            Order::Restart => {
                (self.game, self.steps) = (None, 0);
                self.view.fill(array::COVERED);
            }
            Order::Dig(index) => {
                let start = spec.grid().cell(index);
                let game = match &mut self.game {
                    Some(game) => game,
                    None => self.game.insert(Game::new(
                        deal_one(Request { start, ..rules.request }, &mut self.rng)?.layout,
                    )),
                };
                for cell in playing::dig(game, start, rules.guesses, &mut self.rng) {
                    let blank = if game.is_silent(cell) { array::SILENT } else { array::COVERED };
                    self.view[spec.grid().index(cell)] =
                        game.layout().clue(cell).map_or(blank, |number| number as i8);
                }
                self.steps += 1;
            }
        }
        if rules.gives_odds {
            let position = array::position(spec.grid(), spec.mines().into(), &self.view)?;
            let analysis = array::analysis(&position, Budget::default())?;
            for (cell, odds) in spec.grid().cells().zip(&mut self.odds) {
                *odds = analysis.probability(cell).unwrap_or(0.0) as f32;
            }
        }
        Ok(())
    }
}
