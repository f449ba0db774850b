//! Trains the network on made-up screenshots. Its arguments are the system's folder of fonts, and the file
//! to write.

mod drawing;
mod examples;
mod learning;

use std::error::Error;
use std::f32::consts::PI;
use std::path::Path;
use std::{env, fs, thread};

use self::drawing::dice::Dice;
use self::drawing::typeface::Typeface;
use self::examples::Example;
use self::learning::Learner;

const STEPS: usize = 24_000;
/// Each step's examples come from this many streams, whatever the number of cores.
const STREAMS: u64 = 2;
const EXAMPLES_IN_A_STEP: usize = 64;
/// A stream draws this many at a time, and shuffles them.
const POOL: usize = 4_096;
const TOP_RATE: f32 = 0.003;

struct Stream {
    dice: Dice,
    pool: Vec<Example>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, folder, target] = &Vec::from_iter(env::args())[..] else {
        return Err("give FONTS and WEIGHTS".into());
    };
    let read = |name| {
        let bytes = fs::read(Path::new(folder).join(name)).ok();
        bytes.and_then(|bytes| Typeface::read(&bytes)).ok_or(format!("{folder} lacks {name}"))
    };
    let fonts = include_str!("fonts.txt").lines().map(read).collect::<Result<Vec<_>, _>>()?;
    let mut streams = Vec::from_iter(
        (1..=STREAMS).map(|seed| Stream { dice: Dice::new(seed), pool: Vec::new() }),
    );
    let mut learner = Learner::new(&mut Dice::new(0));
    let mut right = 0;
    for step in 1..=STEPS {
        let mut parts = thread::scope(|scope| {
            let part = |stream: &mut Stream| learner.weights.gradient(&stream.take(&fonts));
            let threads =
                Vec::from_iter(streams.iter_mut().map(|stream| scope.spawn(move || part(stream))));
            Vec::from_iter(threads.into_iter().map(|thread| thread.join().unwrap()))
        });
        right += parts.iter().map(|(_, right)| right).sum::<usize>();
        let (mut gradient, _) = parts.remove(0);
        parts.iter().for_each(|(part, _)| gradient.add(part));
        let warm_up = (step as f32 / 300.0).min(1.0);
        learner.step(
            &gradient,
            TOP_RATE * warm_up * (1.0 + (PI * step as f32 / STEPS as f32).cos()) / 2.0,
        );
        if step % 1_000 == 0 {
            let share = right as f32 / (10 * STREAMS as usize * EXAMPLES_IN_A_STEP) as f32;
            println!("step {step}: {share:.2}% of new examples were named rightly");
            right = 0;
        }
    }
    Ok(fs::write(target, learner.weights.to_bytes())?)
}

impl Stream {
    fn take(&mut self, fonts: &[Typeface]) -> Vec<Example> {
        if self.pool.len() < EXAMPLES_IN_A_STEP {
            while self.pool.len() < POOL {
                self.pool.extend(examples::draw(&mut self.dice, fonts));
            }
            for index in 1..self.pool.len() {
                self.pool.swap(index, self.dice.below(index + 1));
            }
            self.pool.truncate(POOL);
        }
        self.pool.split_off(self.pool.len() - EXAMPLES_IN_A_STEP)
    }
}
