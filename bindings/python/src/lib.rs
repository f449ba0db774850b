//! The native half of the Python package. `python/mineshaft` checks shapes and gives things their types.

mod boards;
mod episode;
mod episodes;
mod positions;
mod puzzles;
mod replays;
mod screenshots;
mod threads;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::boards::deal;
    #[pymodule_export]
    use super::episodes::Episodes;
    #[pymodule_export]
    use super::positions::{best_moves, probabilities, proof, win_chance};
    #[pymodule_export]
    use super::puzzles::{generate_puzzle, solve_puzzle};
    #[pymodule_export]
    use super::replays::read_replays;
    #[pymodule_export]
    use super::screenshots::analyze_picture;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// Every fault that the toolkit reports is one of its input.
trait OrValueError<T> {
    fn or_value_error(self) -> PyResult<T>;
}

impl<T, E: Into<anyhow::Error>> OrValueError<T> for Result<T, E> {
    fn or_value_error(self) -> PyResult<T> {
        self.map_err(|cause| PyValueError::new_err(format!("{:#}", cause.into())))
    }
}
