/// Who is due when. Steps end on multiples of a power of two, so bodies fall due together, in at
/// most a few dozen blocks.
#[derive(Clone, Debug, Default)]
pub struct Agenda {
    /// The time and the indices of each block, the soonest last.
    blocks: Vec<(f64, Vec<usize>)>,
}

impl Agenda {
    /// From the time at which each index is due.
    pub fn of(dues: impl Iterator<Item = (usize, f64)>) -> Self {
        let mut agenda = Self::default();
        dues.for_each(|(index, due)| agenda.book(index, due));
        agenda
    }

    pub fn book(&mut self, index: usize, due: f64) {
        match self.blocks.iter().rposition(|block| block.0 >= due) {
            Some(at) if self.blocks[at].0 == due => self.blocks[at].1.push(index),
            later => {
                (self.blocks).insert(later.map_or(0, |at| at + 1), (due, vec![index]));
                debug_assert!(self.blocks.is_sorted_by(|a, b| a.0 > b.0));
            }
        }
    }

    /// The soonest block.
    pub fn next(&self) -> Option<(f64, &[usize])> {
        self.blocks.last().map(|(due, block)| (*due, &block[..]))
    }

    /// Takes up to `most` indices out of the soonest block.
    pub fn take(&mut self, most: usize) -> Vec<usize> {
        match self.blocks.last_mut() {
            Some((_, block)) if block.len() > most => block.split_off(block.len() - most),
            _ => self.blocks.pop().unwrap_or_default().1,
        }
    }
}
