//! The parts of the screen that are taken, and the marks at its edge that point to bodies beyond.

use crate::view::Viewport;
use crate::view::kit::Area;
use glam::DVec2;

const POST_MARGIN: f64 = 9.0;
/// The scale bar is at most this many pixels long.
pub const LONGEST_SCALE_BAR: f64 = 130.0;

/// The plot keeps this many pixels from the top and from the foot.
const CLEAR_OF_CLOCK: f64 = 44.0;
const CLEAR_OF_CARD: f64 = 156.0;
const CLEAR_OF_SCALE_BAR: f64 = 60.0;
/// On a low screen it stands beside the zoom buttons, this far from the right.
const CLEAR_OF_ZOOM: f64 = 108.0;
/// Rather than be lower than this, it takes the place of the card.
const LOWEST_PLOT: f64 = 170.0;

/// The room for the scale bar, in the bottom left corner of a screen of this `size`.
pub fn scale_bar_area(size: DVec2) -> Area {
    Area {
        middle: DVec2::new(16.5 + 0.5 * LONGEST_SCALE_BAR, size.y.floor() - 24.5),
        half: DVec2::new(0.5 * LONGEST_SCALE_BAR + 4.0, 14.0),
    }
}

/// The room for the plot, in a corner or along the foot, and the room that it leaves the scene.
pub fn plot_and_scene_areas(size: DVec2) -> [Area; 2] {
    let foot = size.y - CLEAR_OF_SCALE_BAR;
    if foot < LOWEST_PLOT && size.x > 2.5 * size.y {
        let right = size.x - CLEAR_OF_ZOOM;
        let left = right - 0.35 * size.x;
        [
            Area::between(DVec2::new(left, 6.0), DVec2::new(right, size.y - 6.0)),
            Area::between(DVec2::X * (0.15 * size.x), size.with_x(left)),
        ]
    } else if size.x > 1.15 * size.y {
        let width = (0.38 * size.x).min(400.0);
        let (left, top) = (size.x - width, (foot - 0.8 * width).max(CLEAR_OF_CARD));
        let top = if foot - top < LOWEST_PLOT { 8.0 } else { top };
        [
            Area::between(DVec2::new(left, top), DVec2::new(size.x - 12.0, foot)),
            Area::between(DVec2::ZERO, size.with_x(left)),
        ]
    } else {
        let top = foot - (0.36 * size.y).min(260.0);
        let scene_top = DVec2::Y * CLEAR_OF_CLOCK.min(0.1 * size.y);
        [
            Area::between(DVec2::new(8.0, top), DVec2::new(size.x - 8.0, foot)),
            Area::between(scene_top, DVec2::new(size.x, top)),
        ]
    }
}

/// Where the edge of the view points the way to a body at `pixel`, if that is outside. A signpost
/// that would be `covered` moves inwards.
pub fn signpost(viewport: &Viewport, pixel: DVec2, covered: &[Area]) -> Option<DVec2> {
    let middle = 0.5 * viewport.size;
    let way = pixel - middle;
    let to_edge = ((middle - POST_MARGIN) / way.abs()).min_element();
    let is_over = |area: &&Area| {
        let gap = (middle + way * to_edge - area.middle).abs() - area.half;
        area.half.min_element() > 0.0 && gap.max_element() < 2.0 * POST_MARGIN
    };
    let to_cover = |area: &Area| {
        let near_corner = area.middle - middle - (area.half + POST_MARGIN).copysign(way);
        (near_corner / way).max_element()
    };
    let reach = (covered.iter().filter(is_over).map(to_cover)).fold(to_edge, f64::min);
    (reach > 0.0 && !viewport.shows(pixel, 0.0)).then(|| middle + way * reach)
}
