//! A whole run as a cross-section of the shaft: its rock, its floors, its relics, and where it ended.

use mineshaft_descent::ground::Stratum;
use mineshaft_session::settings::Theme;
use mineshaft_shell::art::pen::Pen;
use mineshaft_shell::art::tiles::{self, AMBER, OUTLINE};
use web_sys::HtmlCanvasElement;

use super::rocks;

// Lengths are in CSS pixels, at the picture's natural size.
const WIDTH: f64 = 360.0;
const SKY: f64 = 32.0;
const BAND: f64 = 44.0;
const LINE: f64 = 16.0;
const RELIC: f64 = 23.0;
const RELICS_IN_ROW: usize = 15;
/// In Latin letters, of which a Chinese character takes two.
const LINE_LENGTH: usize = 52;
const CHAMBER: [f64; 2] = [50.0, 22.0];
const COLUMNS: usize = 4;
const SCALE: f64 = 3.0;
/// A deeper run is drawn at a smaller scale, since a canvas has a limit to its height.
const MOST_PIXELS: f64 = 8_000.0;
const DARK: &str = "#140d09";
const CREAM: &str = "#fff3d9";
const DIM: &str = "#8b7a66";

pub struct Shaft {
    pub bands: Vec<Band>,
    /// The outline of each.
    pub relics: Vec<&'static str>,
}

pub enum Band {
    /// With up to four floors.
    Rock {
        stratum: Stratum,
        name: String,
        chambers: Vec<Chamber>,
    },
    Bottom {
        name: String,
        is_reached: bool,
    },
}

pub struct Chamber {
    pub floor: u32,
    pub icon: &'static str,
    pub fate: Fate,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Passed,
    /// It cost a life, or something in place of one.
    Hurt,
    Fatal,
    Unseen,
}

impl Shaft {
    /// A picture that stands alone has a `heading` above it and `captions` below.
    pub fn draw(&self, canvas: &HtmlCanvasElement, heading: Option<&str>, captions: &[String]) {
        let sky = SKY + if heading.is_none() { 0.0 } else { 2.2 * LINE };
        let ground = sky + BAND * self.bands.len() as f64;
        let below_relics = ground + 4.0 + RELIC * self.relics.len().div_ceil(RELICS_IN_ROW) as f64;
        let lines = Vec::from_iter(captions.iter().flat_map(|caption| wrapped(caption)));
        let height = below_relics + LINE * lines.len() as f64 + 3.0;
        let scale = SCALE.min(MOST_PIXELS / height);
        canvas.set_width((WIDTH * scale) as u32);
        canvas.set_height((height * scale) as u32);

        let pen = &Pen::new(canvas);
        pen.moved(0.0, 0.0, scale, || {
            pen.rect([0.0, 0.0, WIDTH, height], DARK);
            let chambers = self.draw_bands(pen, [sky, ground]);
            pen.rect([0.0, ground, WIDTH, height], DARK);
            tunnel(pen, &chambers, sky);
            chambers.iter().for_each(|&(at, chamber)| chamber.draw(pen, at));
            self.draw_relics(pen, ground + 4.0);
            if let Some(heading) = heading {
                let size = 11.0 * LINE_LENGTH as f64 / length(heading) as f64;
                pen.text(heading, WIDTH / 2.0, 22.0, size.min(16.0), AMBER);
            }
            for (row, line) in lines.iter().enumerate() {
                pen.text(line, WIDTH / 2.0, below_relics + LINE * (row as f64 + 0.5), 11.0, CREAM);
            }
        });
    }

    /// Gives where each chamber lies. The floors run right in one band, and back in the next.
    fn draw_bands(&self, pen: &Pen, [sky, ground]: [f64; 2]) -> Vec<([f64; 2], &Chamber)> {
        let mut placed = Vec::new();
        let mut runs_right = true;
        for (row, band) in self.bands.iter().enumerate() {
            let top = sky + BAND * row as f64;
            match band {
                Band::Bottom { name, is_reached } => bottom(pen, name, *is_reached, top),
                Band::Rock { stratum, name, chambers } => {
                    let is_seen = chambers.iter().any(|chamber| chamber.fate != Fate::Unseen);
                    rock(pen, *stratum, is_seen, [top, ground], row);
                    let (x, side) = if runs_right { (WIDTH - 6.0, "right") } else { (6.0, "left") };
                    pen.text_from(
                        side,
                        name,
                        [x, top + 10.0],
                        9.5,
                        if is_seen { OUTLINE } else { DIM },
                    );
                    for (step, chamber) in chambers.iter().enumerate() {
                        let column = if runs_right { step } else { COLUMNS - 1 - step };
                        placed.push((
                            [48.0 + 88.0 * column as f64, top + 20.0 + 3.5 * step as f64],
                            chamber,
                        ));
                    }
                    runs_right = !runs_right;
                }
            }
        }
        placed
    }

    fn draw_relics(&self, pen: &Pen, top: f64) {
        for (row, relics) in self.relics.chunks(RELICS_IN_ROW).enumerate() {
            let left = (WIDTH - RELIC * relics.len() as f64) / 2.0;
            for (column, outline) in relics.iter().enumerate() {
                let x = left + RELIC * column as f64 + 3.0;
                pen.moved(x, top + RELIC * row as f64 + 2.0, 0.72, || {
                    pen.stroke(outline, 2.0, AMBER)
                });
            }
        }
    }
}

impl Chamber {
    fn draw(&self, pen: &Pen, [x, y]: [f64; 2]) {
        let [width, height] = CHAMBER;
        let (rim, ink) = match self.fate {
            Fate::Passed => (DARK, CREAM),
            Fate::Hurt => ("#ff9a6b", CREAM),
            Fate::Fatal => ("#ff5a47", CREAM),
            Fate::Unseen => (DARK, DIM),
        };
        pen.rounded(
            [x - width / 2.0 - 1.5, y - height / 2.0 - 1.5, width + 3.0, height + 3.0],
            9.0,
            rim,
        );
        pen.rounded([x - width / 2.0, y - height / 2.0, width, height], 8.0, DARK);
        pen.text(&self.floor.to_string(), x - 11.0, y, 12.0, ink);
        match self.fate {
            Fate::Fatal => pen.moved(x - 2.0, y - 15.0, 0.3, || tiles::explosion(pen)),
            Fate::Unseen => pen.moved(x + 3.0, y - 8.0, 0.66, || pen.stroke(self.icon, 2.2, DIM)),
            _ => pen.moved(x + 3.0, y - 8.0, 0.66, || pen.stroke(self.icon, 2.2, AMBER)),
        }
    }
}

fn length(text: &str) -> usize {
    text.chars().map(|symbol| 1 + symbol.len_utf8() / 3).sum()
}

fn wrapped(text: &str) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.split_inclusive([' ', '，', '、', '。']) {
        match lines.last_mut() {
            Some(line) if length(line) + length(word) <= LINE_LENGTH => line.push_str(word),
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// From its uneven top down to the ground. The next band is drawn over it.
fn rock(pen: &Pen, stratum: Stratum, is_seen: bool, [top, ground]: [f64; 2], row: usize) {
    let palette = rocks::of_stratum(Theme::Lantern, stratum);
    let bump = |step: usize| ((step * 7 + row * 5) % 9) as f64 - 4.0;
    let edge = |down: f64| -> String {
        let corners = (0..=9).map(|step| {
            format!("L{} {:.0}", 40 * step, top + down + bump(step + down as usize) * 0.6)
        });
        format!("M0 {ground:.0}{}V{ground:.0}Z", corners.collect::<String>())
    };
    pen.fill(&edge(0.0), if is_seen { palette.lit } else { palette.shade });
    pen.moved(0.0, 2.0, 1.0, || {
        pen.fill(&edge(0.0), if is_seen { palette.face } else { palette.ground })
    });
    for down in [19.0, 33.0] {
        pen.moved(0.0, 0.0, 1.0, || {
            pen.opacity(if is_seen { 0.45 } else { 0.1 });
            pen.fill(&edge(down), palette.shade);
        });
    }
}

/// The lake, and the crystal that stands in it.
fn bottom(pen: &Pen, name: &str, is_reached: bool, top: f64) {
    let [lit, face, water] = if is_reached {
        ["#eaffff", "#5fe3e6", "#12506a"]
    } else {
        ["#3f6470", "#28454f", "#0c1c26"]
    };
    pen.rect([0.0, top, WIDTH, BAND], "#07101a");
    pen.rect([0.0, top + BAND - 9.0, WIDTH, 9.0], water);
    if is_reached {
        pen.moved(WIDTH / 2.0 - 30.0, top - 6.0, 0.6, || pen.glow(50.0, face));
    }
    pen.moved(WIDTH / 2.0, top + BAND - 7.0, 1.0, || {
        pen.fill("M-6 0-9-24 0-35 9-24 6 0ZM-8 0-22-12-23-20-14-18ZM8 0 20-9 23-17 13-15Z", face);
        pen.fill("M0 0V-35L9-24 6 0ZM-8 0-23-20-14-18Z", lit);
    });
    pen.text_from("left", name, [6.0, top + 22.0], 9.5, if is_reached { lit } else { DIM });
}

/// From the headframe through each chamber that was seen.
fn tunnel(pen: &Pen, chambers: &[([f64; 2], &Chamber)], sky: f64) {
    let Some(&([x, _], _)) = chambers.first() else { return };
    pen.moved(x - 90.0, sky - 90.0, 1.8, || {
        pen.opacity(0.3);
        pen.glow(50.0, AMBER);
    });
    pen.moved(x, sky, 1.0, || {
        pen.stroke("M-12 1-3-22H3L12 1M-8-8H8M-8-8 5-17M3-22 26 1", 2.2, "#b9854f");
        pen.ring(0.0, -24.0, 5.5, 2.0, AMBER);
    });
    let seen = chambers.iter().filter(|(_, chamber)| chamber.fate != Fate::Unseen);
    let corners = String::from_iter(seen.map(|([x, y], _)| format!("L{x:.0} {y:.0}")));
    let path = format!("M{x:.0} {sky:.0}{corners}");
    pen.stroke(&path, 8.0, DARK);
    pen.stroke(&path, 1.5, "#c97f1e");
}
