//! Sorting and clamping, in few bytes. Each type that the standard sort is used for adds 4 KB to a
//! download, so these sorts share one.

/// Sorts `items` by a number, and leaves equals as they were.
pub fn sort_by<T: Copy>(items: &mut [T], key: impl Fn(&T) -> f64) {
    sort_by_integer(items, |item| rank(key(item)));
}

/// The same by a whole number, of which every bit counts.
pub fn sort_by_integer<T: Copy>(items: &mut [T], key: impl Fn(&T) -> u64) {
    if !items.is_sorted_by_key(&key) {
        let unsorted = items.to_vec();
        let keyed = |(item, index): (&T, u64)| u128::from(key(item)) << 64 | u128::from(index);
        let mut order: Vec<u128> = items.iter().zip(0..).map(keyed).collect();
        sort_integers(&mut order);
        for (item, entry) in items.iter_mut().zip(order) {
            *item = unsorted[entry as usize];
        }
    }
}

/// Sorts by a whole number without allocating, for a loop that mostly has a handful. This is Shell's
/// method, which may swap equals.
pub fn sort_in_place<T: Copy>(items: &mut [T], key: impl Fn(&T) -> u64) {
    let mut gap = items.len();
    while gap > 1 {
        gap = if gap < 16 { 1 } else { (gap * 3 / 8) | 1 };
        for next in gap..items.len() {
            let (item, mut place) = (items[next], next);
            while place >= gap && key(&items[place - gap]) > key(&item) {
                items[place] = items[place - gap];
                place -= gap;
            }
            items[place] = item;
        }
    }
}

/// Sorts pairs by their first number, and then by their second.
#[inline(never)]
pub fn sort_pairs(pairs: &mut [[u32; 2]]) {
    sort_in_place(pairs, |&[first, second]| {
        u64::from(first) << 32 | u64::from(second)
    });
}

#[inline(never)]
pub fn sort_integers(integers: &mut [u128]) {
    integers.sort();
}

/// An integer that is ordered as `number` is.
#[inline]
fn rank(number: f64) -> u64 {
    // Adding zero makes -0 equal to 0.
    let bits = (number + 0.0).to_bits();
    if bits >> 63 == 0 {
        bits | 1 << 63
    } else {
        !bits
    }
}

/// `f64::clamp` for bounds that are not constants. That would add 7 KB, to print them in a panic.
#[inline]
pub fn clamp(number: f64, min: f64, max: f64) -> f64 {
    debug_assert!(min <= max);
    let number = if number < min { min } else { number };
    if number > max { max } else { number }
}
