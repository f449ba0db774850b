//! Paints shapes in units of one cell.

use std::f32::consts::TAU;

use mineshaft_pictures::picture::Colour;
use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

pub type Point = [f32; 2];

pub struct Canvas {
    pub pixmap: Pixmap,
    pub transform: Transform,
    pub opacity: f32,
    pub is_smooth: bool,
}

impl Canvas {
    /// Paints with the origin moved to a point, and scaled.
    pub fn within(&mut self, [x, y]: Point, [width, height]: Point, paint: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = outer.pre_translate(x, y).pre_scale(width, height);
        paint(self);
        self.transform = outer;
    }

    pub fn fill(&mut self, path: &Path, colour: Colour) {
        let paint = self.paint(colour);
        self.pixmap.fill_path(path, &paint, FillRule::Winding, self.transform, None);
    }

    pub fn stroke(&mut self, path: &Path, width: f32, colour: Colour) {
        let paint = self.paint(colour);
        self.pixmap.stroke_path(
            path,
            &paint,
            &Stroke { width, miter_limit: 2.0, ..Stroke::default() },
            self.transform,
            None,
        );
    }

    /// Its sides lie on whole pixels, as a program's tiles do.
    pub fn block(&mut self, [left, top, right, bottom]: [f32; 4], colour: Colour) {
        let mut corners = [(left, top).into(), (right, bottom).into()];
        self.transform.map_points(&mut corners);
        let [left, top, right, bottom] =
            [corners[0].x, corners[0].y, corners[1].x, corners[1].y].map(f32::round);
        if let Some(rect) =
            tiny_skia::Rect::from_ltrb(left, top, right.max(left + 1.0), bottom.max(top + 1.0))
        {
            let paint = Paint { anti_alias: false, ..self.paint(colour) };
            self.pixmap.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    pub fn polygon(&mut self, points: &[Point], colour: Colour) {
        self.fill(&polyline(points), colour);
    }

    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        self.stroke(&polyline(points), width, colour);
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.polygon(&arc(centre, [radius; 2], 0.0, 1.0), colour);
    }

    pub fn rounded(&mut self, area: [f32; 4], radius: f32, colour: Colour) {
        self.polygon(&rounded(area, radius), colour);
    }

    fn paint(&self, [red, green, blue]: Colour) -> Paint<'static> {
        let mut paint = Paint { anti_alias: self.is_smooth, ..Paint::default() };
        paint.set_color_rgba8(red as u8, green as u8, blue as u8, (255.0 * self.opacity) as u8);
        paint
    }
}

pub fn polyline(points: &[Point]) -> Path {
    let mut builder = PathBuilder::new();
    builder.move_to(points[0][0], points[0][1]);
    for &[x, y] in &points[1..] {
        builder.line_to(x, y);
    }
    builder.finish().expect("it has two points")
}

/// `from` and `to` are in turns, clockwise from the right.
pub fn arc([x, y]: Point, [across, down]: Point, from: f32, to: f32) -> Vec<Point> {
    let steps = ((to - from).abs() * 20.0).ceil() as usize;
    let angles = (0..=steps).map(|step| TAU * (from + (to - from) * step as f32 / steps as f32));
    angles.map(|angle| [x + across * angle.cos(), y + down * angle.sin()]).collect()
}

pub fn rounded([left, top, right, bottom]: [f32; 4], radius: f32) -> Vec<Point> {
    let centres = [
        [right - radius, bottom - radius],
        [left + radius, bottom - radius],
        [left + radius, top + radius],
        [right - radius, top + radius],
    ];
    let corner = |(centre, turn): (Point, f32)| arc(centre, [radius; 2], turn, turn + 0.25);
    let mut points =
        Vec::from_iter(centres.into_iter().zip([0.0, 0.25, 0.5, 0.75]).flat_map(corner));
    points.push(points[0]);
    points
}
