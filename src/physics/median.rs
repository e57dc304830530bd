/// The middle one of `values`, or the higher of the middle two. Unlike a mean, it is not swayed by
/// a body that flies off.
pub fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_unstable_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}
