use super::{Colour, Falloff, Font, Painter, Pen};
use glam::DVec2;

/// One call to a [`Painter`], with its arguments in order.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Mark {
    Clear,
    Rect(DVec2, DVec2, Colour),
    Disc(DVec2, f64, Colour),
    Polygon(Vec<DVec2>, Colour),
    Ring(DVec2, f64, Pen),
    Path(Vec<DVec2>, Pen),
    Lines(Vec<[DVec2; 2]>, Pen),
    Sphere(DVec2, f64, Colour),
    Glow(DVec2, f64, Colour, &'static Falloff),
    Text(String, DVec2, Font, Colour),
    Pixels(Vec<u8>, u32),
}

/// A [`Painter`] that lists what it is asked to draw, so that drawing can be tested natively.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recording(pub Vec<Mark>);

impl Painter for Recording {
    fn clear(&mut self) {
        self.0.push(Mark::Clear);
    }

    #[cfg(feature = "comforts")]
    fn rect(&mut self, corner: DVec2, size: DVec2, colour: Colour) {
        self.0.push(Mark::Rect(corner, size, colour));
    }

    fn disc(&mut self, centre: DVec2, radius: f64, colour: Colour) {
        self.0.push(Mark::Disc(centre, radius, colour));
    }

    #[cfg(feature = "comforts")]
    fn polygon(&mut self, points: &[DVec2], colour: Colour) {
        self.0.push(Mark::Polygon(points.into(), colour));
    }

    fn ring(&mut self, centre: DVec2, radius: f64, pen: Pen) {
        self.0.push(Mark::Ring(centre, radius, pen));
    }

    fn path(&mut self, points: &[DVec2], pen: Pen) {
        self.0.push(Mark::Path(points.into(), pen));
    }

    fn lines(&mut self, lines: &[[DVec2; 2]], pen: Pen) {
        self.0.push(Mark::Lines(lines.into(), pen));
    }

    fn sphere(&mut self, centre: DVec2, radius: f64, colour: Colour) {
        self.0.push(Mark::Sphere(centre, radius, colour));
    }

    fn glow(&mut self, centre: DVec2, radius: f64, colour: Colour, falloff: &'static Falloff) {
        self.0.push(Mark::Glow(centre, radius, colour, falloff));
    }

    fn text(&mut self, text: &str, anchor: DVec2, font: Font, colour: Colour) {
        self.0.push(Mark::Text(text.into(), anchor, font, colour));
    }

    /// An estimate, after the wider of the common system faces.
    #[cfg(feature = "kit")]
    fn text_width(&mut self, text: &str, font: Font) -> f64 {
        let ems = |character| match character {
            ' ' | '\u{202f}' | '.' | ',' | '/' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' => 0.35,
            'm' | 'w' | 'M' | 'W' => 0.95,
            'A'..='Z' => 0.7,
            _ => 0.62,
        };
        let weight = if font.bold { 1.1 } else { 1.0 };
        text.chars().map(ems).sum::<f64>() * weight * f64::from(font.size)
    }

    fn pixels(&mut self, rgba: &[u8], width: u32) {
        self.0.push(Mark::Pixels(rgba.into(), width));
    }
}
