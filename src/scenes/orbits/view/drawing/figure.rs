//! The marks that overlays add to a picture.

use super::strokes::{Stroke, weight};
use crate::runtime::Frame;
use crate::scenes::orbits::view::Picture;
use crate::view::kit::{Dimension, Notation, Precision, Unit};
use crate::view::{Colour, Painter, Pen, Theme};
use glam::{DVec2, DVec3};

/// Canvas misplaces what lies further out than this many pixels.
pub const FAR_OUT: f64 = 1e6;

/// Words that go beside a point, where there is room.
pub struct Caption {
    pub at: DVec2,
    pub text: String,
    pub colour: Colour,
    /// How many pixels it keeps from that point. With none, it is centred on it.
    pub gap: f64,
    /// The side that it had best be on.
    pub side: DVec2,
}

/// Lines and words, gathered so that each is drawn in its layer.
pub struct Figure<'a> {
    pub picture: &'a Picture<'a>,
    pub theme: &'a Theme,
    pub notation: Notation<'a>,
    pub strokes: Vec<Stroke>,
    pub captions: Vec<Caption>,
    /// Where arrows have been drawn, for the words to keep off.
    pub arrows: Vec<[DVec2; 2]>,
}

impl<'a> Figure<'a> {
    pub fn new(picture: &'a Picture, frame: &Frame<'a>) -> Self {
        Self {
            picture,
            theme: frame.theme,
            notation: Notation::new(frame.strings, picture.world.unit_system()),
            strokes: Vec::new(),
            captions: Vec::new(),
            arrows: Vec::new(),
        }
    }

    /// The page's word for `key`.
    pub fn word(&self, key: &str, english: &'a str) -> &'a str {
        self.notation.strings.get(key, english)
    }

    /// In three figures, but orbits about Earth are told to the kilometre.
    pub fn quantity(&self, value: f64, dimension: Dimension) -> String {
        let unit = self.notation.units.unit_for(dimension, value);
        let precision = if unit == Unit::KILOMETRE && value < 1e8 {
            Precision::Usual
        } else {
            Precision::Figures(3)
        };
        self.notation.measure(value, unit, precision)
    }

    pub fn pen(&self, colour: Colour, width: f64) -> Pen {
        Pen::new(colour, width * weight(self.theme))
    }

    pub fn pixel(&self, point: DVec3) -> DVec2 {
        self.picture.view.project(point).truncate()
    }

    /// A line through points of the scene, up to the first that is too far out.
    pub fn line(&mut self, points: impl IntoIterator<Item = DVec3>, pen: Pen) {
        let view = &self.picture.view;
        let pixels = points.into_iter().map(|point| view.project(point));
        let points = pixels.take_while(|pixel| view.viewport.shows(pixel.truncate(), FAR_OUT));
        self.strokes.push(Stroke {
            points: points.collect(),
            pen,
        });
    }

    /// A small cross on a point, which is left out if it is not in view.
    pub fn cross(&mut self, point: DVec3, pen: Pen) {
        let at = self.picture.view.project(point);
        for arm in [DVec2::ONE, DVec2::ONE.perp()] {
            let points = [-4.0, 4.0]
                .map(|reach| at + (arm * reach).extend(0.0))
                .into();
            let shows = self.picture.view.viewport.shows(at.truncate(), 5.0);
            self.strokes.extend(shows.then_some(Stroke { points, pen }));
        }
    }

    /// Words beside a point, if it is in view: if possible on the side away from another.
    pub fn caption(&mut self, point: DVec3, away_from: DVec3, text: String, colour: Colour) {
        let at = self.pixel(point);
        if self.picture.view.viewport.shows(at, 0.0) {
            self.captions.push(Caption {
                at,
                text,
                colour,
                gap: if point == away_from { 0.0 } else { 8.0 },
                side: (at - self.pixel(away_from)).normalize_or_zero(),
            });
        }
    }

    /// Fills a shape, unless part of it is too far out.
    pub fn fill(&self, painter: &mut dyn Painter, points: &[DVec3], colour: Colour) {
        let pixels: Vec<DVec2> = points.iter().map(|&point| self.pixel(point)).collect();
        if pixels
            .iter()
            .all(|&pixel| self.picture.view.viewport.shows(pixel, FAR_OUT))
        {
            painter.polygon(&pixels, colour);
        }
    }
}
