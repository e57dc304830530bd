//! Which body a tap means.

use super::picture::Picture;
use super::sight::Sight;
use crate::view::kit::Area;
use glam::DVec2;

/// A tap this many pixels from a body still picks it.
const REACH: f64 = 22.0;
/// Bodies that are missed by this little more than the nearest lie on top of each other.
const SAME_PLACE: f64 = 3.0;
/// A speck in a crowd counts as this much further off than a body with a name.
const SPECK_HANDICAP: f64 = 10.0;

/// The body nearest to `pixel` at any time in the last step, since the picture is of some
/// moment in there. Of bodies that are drawn on top of each other, it is the heaviest.
pub fn pick(sight: Sight, pixel: DVec2) -> Option<u32> {
    let earlier = [0.0, 0.25, 0.5, 0.75].map(|blend| sight.lookout.blended(sight.system, blend));
    let mut near = Vec::new();
    for system in earlier.iter().flatten().chain([sight.system]) {
        let picture = Picture::of(Sight { system, ..sight }, true);
        let scale = picture.view.viewport.scale;
        near.extend(picture.particles.iter().filter_map(|body| {
            let at = picture.view.project(body.position).truncate();
            let to_body = at.distance(pixel) - body.radius * scale;
            let miss = match picture.featured.contains(body.id) {
                true => (picture.signpost(body)).map_or(to_body, |post| {
                    to_body.min(post.distance(pixel) + 0.5 * REACH)
                }),
                false => to_body.max(0.0) + SPECK_HANDICAP,
            };
            (miss < REACH).then_some((body.id, miss.max(0.0), body.mass.abs()))
        }));
    }
    // A name counts as a near miss, so a body that lies under it comes first.
    let point = Area::around(pixel, SAME_PLACE);
    let names = sight.lookout.names.borrow();
    let named = names.iter().filter(|(area, _)| area.overlaps(&point));
    let present = named.filter_map(|(_, id)| sight.system.particle(*id));
    near.extend(present.map(|body| (body.id, 2.0 * SAME_PLACE, 0.0)));
    let nearest = near.iter().map(|hit| hit.1).fold(REACH, f64::min);
    let contenders = near.iter().filter(|hit| hit.1 < nearest + SAME_PLACE);
    (contenders.max_by(|a, b| a.2.total_cmp(&b.2).then(b.1.total_cmp(&a.1)))).map(|hit| hit.0)
}
