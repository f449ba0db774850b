//! The course of a vein. It is given no mines, so a glint can tell nothing of them.

use mineshaft_rules::{Cell, Grid, Rng};

const ATTEMPTS: u32 = 60;

/// Four to six cells that run roughly one way.
pub fn wander(
    grid: Grid,
    origin: Cell,
    is_free: &dyn Fn(Cell) -> bool,
    rng: &mut Rng,
) -> Vec<Cell> {
    let length = 4 + rng.below(3) as usize;
    let mut vein = vec![origin];
    let mut heading = [(); 2].map(|()| 2 * rng.below(2) as i32 - 1);
    for _ in 0..ATTEMPTS {
        let axis = rng.below(2) as usize;
        let step = if axis == 0 { (heading[0], 0) } else { (0, heading[1]) };
        match grid.step(vein[vein.len() - 1], step) {
            _ if vein.len() == length => break,
            Some(next) if is_free(next) && !vein.contains(&next) => vein.push(next),
            _ => heading[axis] *= -1,
        }
    }
    vein
}
