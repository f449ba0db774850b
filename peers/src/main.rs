//! Times the solver and ms_toollib in one run, on the same work. An argument names a file of
//! positions (`name`, `mines` and `rows` on each line) to time as well.

mod dealing;
mod odds;
mod peer;
mod positions;

fn main() {
    let argument = std::env::args().nth(1);
    if argument.as_deref() == Some(peer::SERVE) {
        return peer::serve();
    }
    odds::heading();
    odds::compare("Expert, from play", &positions::from_play());
    odds::compare("scattered, dealt", &positions::scattered());
    if let Some(path) = argument {
        odds::compare("Expert, from the file", &positions::from_file(&path, "expert"));
        odds::compare("scattered, from the file", &positions::from_file(&path, "scattered"));
    }
    dealing::compare();
}
