//! The widths of texts.

use super::context::Context;
use super::gradients::Cache;
use crate::view::Font;

/// Each character is measured once in each font. A text is the sum of its characters, which leaves
/// out only kerning, so that a number that changes with every frame costs no Canvas call.
#[derive(Default)]
pub struct Widths(Cache<f64>);

impl Widths {
    pub fn of(&mut self, context: &mut Context, text: &str, font: Font) -> f64 {
        let face = u64::from(font.size) << 1 | u64::from(font.bold);
        let width = |character: char| {
            let measure = || context.measure(character.encode_utf8(&mut [0; 4]), font);
            *self.0.get(face << 32 | u64::from(character), measure)
        };
        text.chars().map(width).sum()
    }
}
