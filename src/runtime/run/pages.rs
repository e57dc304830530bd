use std::ops::Range;
use std::rc::Rc;

const PAGE: usize = 128;

/// A numbered list that grows at its end. Copies share their pages, so undo keeps one for little.
#[derive(Clone)]
pub struct Pages<T> {
    first: u64,
    pages: Vec<Rc<Vec<T>>>,
}

impl<T: Clone> Pages<T> {
    /// An empty list whose first item will have the number `first`.
    pub fn starting_at(first: u64) -> Self {
        let pages = Vec::new();
        Self { first, pages }
    }

    /// The numbers of its items.
    pub fn span(&self) -> Range<u64> {
        let last = self.pages.last();
        let count = last.map_or(0, |last| (self.pages.len() - 1) * PAGE + last.len());
        self.first..self.first + count as u64
    }

    /// The item with this number.
    pub fn get(&self, number: u64) -> Option<&T> {
        let place = usize::try_from(number.checked_sub(self.first)?).ok()?;
        self.pages.get(place / PAGE)?.get(place % PAGE)
    }

    /// The items from `number` on, as far as it has them.
    pub fn since(&self, number: u64) -> impl Iterator<Item = &T> {
        (number.max(self.first)..self.span().end).filter_map(|number| self.get(number))
    }

    /// Says whether the item began a page.
    pub(super) fn push(&mut self, item: T) -> bool {
        let last = self.pages.last_mut().filter(|last| last.len() < PAGE);
        let is_full = last.is_none();
        match last {
            Some(last) => Rc::make_mut(last).push(item),
            None => self.pages.push(Rc::new(vec![item])),
        }
        is_full
    }

    /// Drops the items from `number` on, so that the next one gets that number.
    pub(super) fn forget_from(&mut self, number: u64) {
        if number <= self.first {
            *self = Self::starting_at(number);
        } else if number < self.span().end {
            let kept = (number - self.first) as usize;
            self.pages.truncate(kept.div_ceil(PAGE));
            if let Some(last) = self.pages.last_mut() {
                Rc::make_mut(last).truncate((kept - 1) % PAGE + 1);
            }
        }
    }

    /// Drops the pages that lie wholly before `number`.
    pub(super) fn forget_before(&mut self, number: u64) {
        while self.first + PAGE as u64 <= number.min(self.span().end) {
            self.pages.remove(0);
            self.first += PAGE as u64;
        }
    }

    /// Its share of the memory that it holds with its copies, by the last item of each page.
    pub(super) fn bytes(&self, item_bytes: fn(&T) -> usize) -> usize {
        let share = |page: &Rc<Vec<T>>| {
            page.len() * page.last().map_or(0, item_bytes) / Rc::strong_count(page)
        };
        self.pages.iter().map(share).sum()
    }
}
