/// Sorts `items` by a number, and leaves equals as they were.
///
/// Each type that the standard sort is used for adds 7 KB of wasm, so all use it for this one.
pub fn sort_by<T: Copy>(items: &mut [T], key: impl Fn(&T) -> f64) {
    if !items.is_sorted_by_key(&key) {
        let unsorted = items.to_vec();
        let order = ascending(items.iter().map(key).zip(0..).collect());
        (items.iter_mut().zip(order)).for_each(|(item, (_, index))| *item = unsorted[index]);
    }
}

#[inline(never)]
fn ascending(mut keys: Vec<(f64, usize)>) -> Vec<(f64, usize)> {
    // Adding zero makes -0 equal to 0.
    keys.sort_by(|a, b| (a.0 + 0.0).total_cmp(&(b.0 + 0.0)));
    keys
}
