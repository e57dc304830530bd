use glam::DVec2;

/// When a point that starts at `offset` and travels `motion` first comes within `reach` of the
/// origin, as a fraction of that travel. For two circles, pass their relative position and motion
/// and the sum of their radii.
#[inline]
pub fn first_contact(offset: DVec2, motion: DVec2, reach: f64) -> Option<f64> {
    let gap = offset.length_squared() - reach * reach;
    if gap < 0.0 {
        return Some(0.0);
    }
    let approach = -offset.dot(motion);
    let discriminant = approach * approach - motion.length_squared() * gap;
    if approach <= 0.0 || discriminant <= 0.0 {
        return None;
    }
    // This form of the nearer root does not cancel when the gap is small.
    let fraction = gap / (approach + discriminant.sqrt());
    (fraction < 1.0).then_some(fraction)
}
