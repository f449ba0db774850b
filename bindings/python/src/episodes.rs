//! The games of a Gymnasium environment, one or many.

use anyhow::ensure;
use mineshaft_engine::variant::GuessRule;
use mineshaft_toolkit::dealing::Method;
use mineshaft_toolkit::names;
use numpy::{IntoPyArray, PyArray1, PyArray2, PyReadonlyArray1};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::boards::{self, Dealing};
use crate::episode::{Chosen, Episode, History, Order, Rules};
use crate::{OrValueError, threads};

/// On no more cells than this, any step but a no-guess deal is too quick to be worth a thread.
const FEW_CELLS: usize = 1_000;

/// What makes an `Episodes`.
type Arguments = (Dealing, String, bool);

#[pyclass(module = "mineshaft._native")]
#[derive(Clone)]
pub struct Episodes {
    arguments: Arguments,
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
    exact: Bound<'py, PyArray1<bool>>,
    truncated: Bound<'py, PyArray1<bool>>,
    opened: Bound<'py, PyArray1<i64>>,
}

#[pymethods]
impl Episodes {
    #[new]
    fn new(dealing: Dealing, guesses: &str, gives_odds: bool) -> PyResult<Self> {
        let rules = || {
            let request = dealing.request(None)?;
            let guesses = names::guess_rule(guesses)?;
            if let Method::NoGuess(..) = request.method {
                let name = names::of_spec(request.spec);
                let most = mineshaft_solver::max_mines(request.spec.grid());
                ensure!(guesses == GuessRule::Chance, "a no-guess board takes no guess rule");
                ensure!(
                    request.spec.mines() <= most,
                    "cannot deal {name}: a no-guess board of that size holds at most {most} mines"
                );
            }
            Ok(Rules { request, guesses, gives_odds })
        };
        let rules = rules().or_value_error()?;
        Ok(Self { arguments: (dealing, guesses.into(), gives_odds), rules, episodes: Vec::new() })
    }

    /// The height, the width, the number of mines, and the grid's name.
    fn board(&self) -> (u32, u32, u32, &'static str) {
        let spec = self.rules.request.spec;
        let grid = self.rules.request.spec.grid();
        (grid.height(), grid.width(), spec.mines(), grid.kind().name())
    }

    fn is_seeded(&self) -> bool {
        !self.episodes.is_empty()
    }

    fn __deepcopy__(&self, _memo: Bound<PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, Arguments, (Vec<History>,)) {
        let histories = self.episodes.iter().map(|episode| episode.history.clone());
        (py.get_type::<Self>(), self.arguments.clone(), (histories.collect(),))
    }

    fn __setstate__(&mut self, py: Python<'_>, state: (Vec<History>,)) -> PyResult<()> {
        self.episodes = vec![Episode::new(self.rules); state.0.len()];
        self.obey(py, state.0.into_iter().map(Order::Restore).collect()).map(drop)
    }

    /// A game whose seed is `None` goes on with its own random numbers.
    fn seed(&mut self, seeds: Vec<Option<u64>>) {
        self.episodes.resize(seeds.len(), Episode::new(self.rules));
        for (episode, seed) in self.episodes.iter_mut().zip(seeds) {
            episode.history.next_seed = seed.unwrap_or(episode.history.next_seed);
        }
    }

    /// `None` for a game whose mines have yet to be laid.
    fn true_mines<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<Vec<Option<Bound<'py, PyArray2<bool>>>>> {
        let mines = |episode: &Episode| {
            episode.game.as_ref().map(|game| boards::mines(py, game.layout())).transpose()
        };
        self.episodes.iter().map(mines).collect()
    }

    /// `boards` has an entry for each game, or none at all.
    fn restart<'py>(
        &mut self,
        py: Python<'py>,
        mask: PyReadonlyArray1<bool>,
        boards: Vec<Option<Chosen>>,
    ) -> PyResult<State<'py>> {
        for board in boards.iter().flatten() {
            board.check(self.rules.request.spec).or_value_error()?;
        }
        let boards = boards.into_iter().chain(std::iter::repeat(None));
        let order = |(&restarts, board)| if restarts { Order::Restart(board) } else { Order::Stay };
        self.obey(py, mask.as_slice()?.iter().zip(boards).map(order).collect())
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
            _ if episode.has_ended() && restarts => Ok(Order::Restart(None)),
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
        let rules = self.rules;
        let mut episodes = std::mem::take(&mut self.episodes);
        let cells = episodes.len() * rules.request.spec.grid().area() as usize;
        let deals = |(episode, order): (&Episode, &Order)| {
            episode.game.is_none() && matches!(order, Order::Dig(_) | Order::Restore(_))
        };
        let solves = rules.gives_odds || rules.guesses != GuessRule::Chance;
        let is_slow = solves && cells > FEW_CELLS
            || matches!(rules.request.method, Method::NoGuess(..))
                && episodes.iter().zip(&orders).any(deals);
        self.episodes = if is_slow {
            threads::apart(py, move |is_stopped| {
                let work = |_: &mut (), index: usize, episode: &mut Episode| {
                    episode.obey(&orders[index], rules)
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
                    .try_for_each(|(episode, order)| episode.obey(order, rules))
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
            exact: PyArray1::from_iter(py, each().map(|episode| episode.is_exact)),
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
