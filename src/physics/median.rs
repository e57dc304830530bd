use crate::order::sort_by;

/// The middle one of `values`, or the higher of the middle two. Unlike a mean, it is not swayed by
/// a body that flies off.
pub fn median(mut values: Vec<f64>) -> Option<f64> {
    sort_by(&mut values, |&value| value);
    values.get(values.len() / 2).copied()
}
