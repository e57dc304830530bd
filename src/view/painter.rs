use super::Colour;
use glam::DVec2;

/// How a line is stroked. Joins are round and ends are square-cut.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    /// Its colour.
    pub colour: Colour,
    /// Its width.
    pub width: f64,
    /// The length of each dash and each gap; zero for a solid line.
    pub dash: f64,
}

impl Pen {
    /// A solid line.
    pub const fn new(colour: Colour, width: f64) -> Self {
        Self {
            colour,
            width,
            dash: 0.0,
        }
    }

    /// The same pen, dashed.
    pub const fn dashed(self, dash: f64) -> Self {
        Self { dash, ..self }
    }
}

/// How a glow fades: `(distance, opacity)` pairs from the centre (0) to the rim (1), where it must
/// be clear. Declare each as a `static`: painters cache by its address.
#[derive(Debug, PartialEq)]
pub struct Falloff(pub &'static [(f32, f32)]);

/// Which part of a text sits on its anchor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    /// Its left end.
    Left,
    /// Its middle.
    Centre,
    /// Its right end.
    Right,
}

/// The look of a text, set in the system's sans-serif face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    /// Its height.
    pub size: u8,
    /// Whether it is semi-bold.
    pub bold: bool,
    /// Where it sits against its anchor.
    pub align: Align,
}

impl Font {
    /// Regular weight.
    pub const fn new(size: u8, align: Align) -> Self {
        Self {
            size,
            bold: false,
            align,
        }
    }

    /// The same font, set otherwise against its anchor.
    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }
}

/// A surface to draw on, in CSS pixels from its top left.
pub trait Painter {
    /// Makes the whole surface transparent.
    fn clear(&mut self);

    /// Fills a rectangle.
    #[cfg(feature = "comforts")]
    fn rect(&mut self, corner: DVec2, size: DVec2, colour: Colour);

    /// Fills a circle.
    fn disc(&mut self, centre: DVec2, radius: f64, colour: Colour);

    /// Fills the shape that `points` enclose.
    #[cfg(feature = "comforts")]
    fn polygon(&mut self, points: &[DVec2], colour: Colour);

    /// Strokes a circle.
    fn ring(&mut self, centre: DVec2, radius: f64, pen: Pen);

    /// Strokes a line through `points`.
    fn path(&mut self, points: &[DVec2], pen: Pen);

    /// Strokes separate lines as one shape, so that they do not darken where they cross.
    fn lines(&mut self, lines: &[[DVec2; 2]], pen: Pen);

    /// Fills a circle that is white at its centre and `colour` at its crisp rim.
    fn sphere(&mut self, centre: DVec2, radius: f64, colour: Colour);

    /// Paints a soft light. A falloff of two stops fills three times as fast as a longer one.
    fn glow(&mut self, centre: DVec2, radius: f64, colour: Colour, falloff: &'static Falloff);

    /// Like [`glow`](Self::glow), for a large light whose size and colour seldom change. It may be
    /// drawn from a stored picture, placed on whole pixels and sized to within 2%.
    fn halo(&mut self, centre: DVec2, radius: f64, colour: Colour, falloff: &'static Falloff) {
        self.glow(centre, radius, colour, falloff);
    }

    /// Writes one line, with its baseline through `anchor`.
    fn text(&mut self, text: &str, anchor: DVec2, font: Font, colour: Colour);

    /// How wide [`text`](Self::text) would be.
    #[cfg(feature = "kit")]
    fn text_width(&mut self, text: &str, font: Font) -> f64;

    /// Replaces the whole surface by rows of RGBA bytes, `width` pixels each. They are stretched
    /// when their size is not that of the surface in device pixels.
    fn pixels(&mut self, rgba: &[u8], width: u32);
}
