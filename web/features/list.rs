//! The features that the page has. Take a line out, and it builds and plays without that one.

use std::rc::Rc;

use mineshaft_shell::app::App;
use mineshaft_shell::feature::{Entry, Feature};

macro_rules! features {
    ($($name:ident,)*) => {
        /// The first module holds only these.
        pub const ENTRIES: &[&dyn Entry] = &[$(&crate::$name::Entrance),*];

        pub fn start_all(app: App) -> Vec<Rc<dyn Feature>> {
            vec![$(Rc::new(crate::$name::start(app))),*]
        }
    };
}

// Their buttons stand in this order.
features! {
    endless,
    puzzles,
    daily,
    analysis,
    challenge,
    viewer,
    speed,
    coach,
    rivals,
    records,
    club,
}
