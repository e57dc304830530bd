//! A crowd of bodies, as small squares.

use glam::{DVec2, DVec3};

/// One of a crowd, in view.
#[derive(Clone, Copy)]
pub struct Speck {
    /// Its place on the screen, and as z its nearness.
    pub centre: DVec3,
    /// Half the side of its square.
    pub radius: f32,
    /// Its colour.
    pub rgb: [u8; 3],
}

/// A picture of `size` pixels, as RGBA, of `specks` on a screen of `screen_size`. Each is drawn at
/// `scale` times its size and with the opacity `alpha`.
pub fn paint(specks: &[Speck], screen_size: DVec2, size: DVec2, scale: f64, alpha: f64) -> Vec<u8> {
    let (width, ratio) = (size.x as usize, size / screen_size);
    let mut rgba = vec![0; 4 * width * size.y as usize];
    let pixels = rgba.as_chunks_mut::<4>().0;
    for speck in specks {
        let (middle, half) = (
            speck.centre.truncate() * ratio,
            ratio * (scale * f64::from(speck.radius)),
        );
        let [from, to] =
            [middle - half, middle + half].map(|corner| corner.max(DVec2::ZERO).min(size));
        // Each pixel gets the part of it that is covered, so that specks slide and do not hop.
        let covered = |pixel: usize, from: f64, to: f64| {
            let start = pixel as f64;
            (if to < start + 1.0 { to } else { start + 1.0 })
                - (if from > start { from } else { start })
        };
        for y in from.y as usize..to.y.ceil() as usize {
            let strength = covered(y, from.y, to.y) * (255.0 * alpha);
            for x in from.x as usize..to.x.ceil() as usize {
                let (pixel, [red, green, blue]) = (&mut pixels[y * width + x], speck.rgb);
                let alpha = (covered(x, from.x, to.x) * strength) as u8;
                *pixel = [red, green, blue, pixel[3].saturating_add(alpha)];
            }
        }
    }
    rgba
}
