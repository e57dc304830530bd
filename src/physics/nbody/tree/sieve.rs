use std::ops::Deref;

/// A list that takes or leaves each item without a branch. Which cells pass a test cannot be
/// predicted, and a mispredicted branch costs more than the test.
#[derive(Default)]
pub struct Sieve<T> {
    slots: Vec<T>,
    len: usize,
}

/// The end of a [`Sieve`], with room set aside.
pub struct Opening<'a, T> {
    slots: &'a mut [T],
    len: usize,
    stored_len: &'a mut usize,
}

impl<T: Copy + Default> Sieve<T> {
    /// Makes room for `offers` calls of [`Opening::push_if`].
    #[inline(always)]
    pub fn open(&mut self, offers: usize) -> Opening<'_, T> {
        if self.slots.len() < self.len + offers {
            self.grow(offers);
        }
        Opening {
            slots: &mut self.slots,
            len: self.len,
            stored_len: &mut self.len,
        }
    }

    #[cold]
    fn grow(&mut self, offers: usize) {
        self.slots.resize(self.len + offers, T::default());
    }

    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
    }
}

impl<T> Deref for Sieve<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.slots[..self.len]
    }
}

impl<T> Opening<'_, T> {
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, item: T) {
        self.slots[self.len] = item;
        self.len += usize::from(wanted);
    }
}

impl<T> Drop for Opening<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.stored_len = self.len;
    }
}
