//! A run as a cross-section of the shaft: its strata, its floors, its relics, and where it ended.

use mineshaft_descent::strata::Visit;
use mineshaft_session::settings::Theme;
use mineshaft_shell::art::pen::Pen;
use mineshaft_shell::art::tiles::{self, AMBER, OUTLINE};
use web_sys::HtmlCanvasElement;

use super::{details, icons, rocks};

// Lengths are in CSS pixels, at the picture's natural size.
const WIDTH: f64 = 360.0;
const SKY: f64 = 34.0;
const TOPSOIL: f64 = 36.0;
const BAND: f64 = 58.0;
const FOOT: f64 = 14.0;
const LINE: f64 = 16.0;
/// In Latin letters, of which a Chinese character takes two.
const LINE_LENGTH: usize = 52;
const CHAMBER: [f64; 2] = [46.0, 24.0];
const SCALE: f64 = 3.0;
/// A deeper run shows its last strata, since a canvas has a limit to its height.
const MOST_BANDS: usize = 30;
const DARK: &str = "#140d09";
const CREAM: &str = "#fff3d9";

pub struct Shaft<'a> {
    pub visits: &'a [Visit],
    /// The name of each visit's place.
    pub name: &'a dyn Fn(&Visit) -> String,
    /// For a picture that stands alone.
    pub heading: Option<&'a str>,
    /// Sentences below the shaft.
    pub captions: &'a [String],
}

impl Shaft<'_> {
    pub fn draw(&self, canvas: &HtmlCanvasElement) {
        let (first, rest) = self.visits.split_at(1);
        let bands: Vec<&[Visit]> = [first].into_iter().chain(rest.chunks(3)).collect();
        let skipped = bands.len().saturating_sub(MOST_BANDS);
        let sky = SKY + if self.heading.is_none() { 0.0 } else { 2.2 * LINE };
        let top =
            |band: usize| if band == 0 { sky } else { sky + TOPSOIL + BAND * (band - 1) as f64 };
        let bottom = top(bands.len() - skipped) + FOOT;
        let lines = Vec::from_iter(self.captions.iter().flat_map(|caption| wrapped(caption)));
        let height = bottom + LINE * (lines.len() as f64 + 0.3);
        canvas.set_width((WIDTH * SCALE) as u32);
        canvas.set_height((height * SCALE) as u32);

        let pen = &Pen::new(canvas);
        pen.moved(0.0, 0.0, SCALE, || {
            pen.rect([0.0, 0.0, WIDTH, height], DARK);
            let mut chambers = Vec::new();
            let mut floor = bands[..skipped].concat().len();
            for (row, (number, band)) in bands.iter().enumerate().skip(skipped).enumerate() {
                rock(pen, &band[0], &(self.name)(&band[0]), [top(row), bottom], number);
                for (step, visit) in band.iter().enumerate() {
                    // The floors run right in one stratum, and back in the next.
                    let column = if number % 2 == 1 {
                        step
                    } else if number == 0 {
                        1
                    } else {
                        2 - step
                    };
                    let down = if number == 0 { 20.0 } else { 30.0 + 7.0 * step as f64 };
                    floor += 1;
                    chambers.push(([70.0 + 110.0 * column as f64, top(row) + down], floor, visit));
                }
            }
            headframe(pen, [chambers[0].0[0], sky]);
            let corners = chambers.iter().map(|([x, y], ..)| format!("L{x:.0} {y:.0}"));
            let tunnel =
                format!("M{:.0} {sky:.0}{}", chambers[0].0[0], corners.collect::<String>());
            pen.stroke(&tunnel, 9.0, DARK);
            pen.stroke(&tunnel, 1.5, "#c97f1e");
            for (index, &(at, floor, visit)) in chambers.iter().enumerate() {
                chamber(pen, at, floor, visit, index + 1 == chambers.len());
                if let Some((relic, (next, ..))) = visit.bought.zip(chambers.get(index + 1)) {
                    // Beside a short drop, there is no room between the two.
                    let aside =
                        if at[0] == next[0] { (at[0] - WIDTH / 2.0).signum() * 42.0 } else { 0.0 };
                    let [x, y] = [at[0].midpoint(next[0]) + aside, at[1].midpoint(next[1])];
                    pen.disc(x, y, 13.0, AMBER);
                    pen.disc(x, y, 11.8, OUTLINE);
                    pen.moved(x - 8.4, y - 8.4, 0.7, || {
                        pen.stroke(icons::relic(relic), 2.2, AMBER)
                    });
                }
            }
            pen.rect([0.0, bottom, WIDTH, height], DARK);
            if let Some(heading) = self.heading {
                let size = 11.0 * LINE_LENGTH as f64 / length(heading) as f64;
                pen.text(heading, WIDTH / 2.0, 22.0, size.min(16.0), AMBER);
            }
            for (row, line) in lines.iter().enumerate() {
                pen.text(line, WIDTH / 2.0, bottom + LINE * (row as f64 + 0.65), 11.0, CREAM);
            }
        });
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

/// A stratum from its uneven top to the picture's `bottom`. The next one is drawn over it.
fn rock(pen: &Pen, visit: &Visit, name: &str, [top, bottom]: [f64; 2], number: usize) {
    let palette = rocks::of_stratum(Theme::Lantern, visit.way.layer.stratum);
    let bump = |step: usize| ((step * 7 + number * 5) % 9) as f64 - 4.0;
    let edge = |down: f64| -> String {
        let corners = (0..=9).map(|step| {
            format!("L{} {:.0}", 40 * step, top + down + bump(step + down as usize) * 0.7)
        });
        format!("M0 {bottom:.0}{}V{bottom:.0}Z", corners.collect::<String>())
    };
    pen.fill(&edge(0.0), palette.lit);
    pen.moved(0.0, 2.0, 1.0, || pen.fill(&edge(0.0), palette.face));
    for down in [21.0, 40.0] {
        pen.moved(0.0, 0.0, 1.0, || {
            pen.opacity(0.45);
            pen.fill(&edge(down), palette.shade);
        });
    }
    // On the side where the tunnel does not come down.
    let (x, side) = if number % 2 == 1 { (WIDTH - 8.0, "right") } else { (8.0, "left") };
    pen.text_from(side, name, [x, top + 14.0], 10.5, OUTLINE);
}

fn headframe(pen: &Pen, [x, ground]: [f64; 2]) {
    pen.moved(x - 90.0, ground - 90.0, 1.8, || {
        pen.opacity(0.3);
        pen.glow(50.0, AMBER);
    });
    pen.moved(x, ground, 1.0, || {
        pen.stroke("M-12 1-3-22H3L12 1M-8-8H8M-8-8 5-17M3-22 26 1", 2.2, "#b9854f");
        pen.ring(0.0, -24.0, 5.5, 2.0, AMBER);
    });
}

fn chamber(pen: &Pen, [x, y]: [f64; 2], floor: usize, visit: &Visit, is_last: bool) {
    let [width, height] = CHAMBER;
    let rim = if is_last {
        "#ff5a47"
    } else if visit.way.danger.is_set_piece() {
        AMBER
    } else {
        DARK
    };
    pen.rounded(
        [x - width / 2.0 - 1.5, y - height / 2.0 - 1.5, width + 3.0, height + 3.0],
        9.0,
        rim,
    );
    pen.rounded([x - width / 2.0, y - height / 2.0, width, height], 8.0, DARK);
    let is_lit = visit.haul.is_some_and(|haul| haul.is_lit);
    pen.text(
        &floor.to_string(),
        x - 8.0,
        y,
        13.0,
        if is_lit || is_last { CREAM } else { "#9c8b76" },
    );
    if is_last {
        pen.moved(x + 3.0, y - 17.0, 0.34, || tiles::explosion(pen));
    } else if visit.mines_hit > 0 {
        pen.moved(x + 3.0, y - 9.0, 0.18, || tiles::explosion(pen));
    } else if let Some(ore) = visit.haul.map(|haul| haul.total()).filter(|&ore| ore > 0) {
        pen.moved(x + 12.0, y, 0.13 + 0.005 * f64::from(ore.min(30)), || details::nugget(pen));
    }
}
