use super::label::Label;
use crate::physics::orbital::sort_by;
use std::rc::Rc;

/// The labels of a scene, in order of id. Copies share them until one changes.
#[derive(Clone, Debug, Default)]
pub struct Labels {
    all: Rc<Vec<(u32, Label)>>,
    /// The ids of the first bodies with a name of their own.
    named: Vec<u32>,
    /// The ids of those among thousands whose name is familiar.
    familiar: Vec<u32>,
}

impl Labels {
    /// Among more names than this, only the familiar ones stand out.
    const FEW_NAMES: usize = 40;

    /// Adds the label of an id above all others.
    pub fn push(&mut self, id: u32, label: Label) {
        if !label.is_anonymous() {
            let is_familiar = label.is_familiar();
            for (list, belongs) in [(&mut self.named, true), (&mut self.familiar, is_familiar)] {
                if belongs && list.len() <= Self::FEW_NAMES {
                    list.push(id);
                }
            }
        }
        Rc::make_mut(&mut self.all).push((id, label));
    }

    /// Gives `id` a label, in place of any that it had.
    pub fn set(&mut self, id: u32, label: Label) {
        if id >= self.next_id() {
            self.push(id, label);
        } else if *self.get(id) != label {
            let old = std::mem::replace(self, Self::from_iter([(id, label)]));
            self.extend(old.all());
        }
    }

    /// Takes on those of `more` whose ids it lacks.
    pub fn extend<'a>(&mut self, more: impl IntoIterator<Item = &'a (u32, Label)>) {
        let missing = more.into_iter().filter(|(id, _)| self.find(*id).is_none());
        let mut all: Vec<&(u32, Label)> = Vec::from_iter(missing);
        if !all.is_empty() {
            all.extend(self.all.iter());
            sort_by(&mut all, |(id, _)| (*id).into());
            all.dedup_by_key(|(id, _)| *id);
            *self = all.into_iter().cloned().collect();
        }
    }

    /// The label of `id`, which is white and nameless if there is none.
    pub fn get(&self, id: u32) -> &Label {
        self.find(id).unwrap_or(Label::UNKNOWN)
    }

    pub fn find(&self, id: u32) -> Option<&Label> {
        let index = self.all.binary_search_by_key(&id, |(id, _)| *id).ok()?;
        Some(&self.all[index].1)
    }

    /// An id above all that have a label.
    pub fn next_id(&self) -> u32 {
        self.all.last().map_or(0, |(id, _)| id.saturating_add(1))
    }

    /// Each id and its label.
    pub fn all(&self) -> &[(u32, Label)] {
        &self.all
    }

    /// The first id that `exists` and is called `name`: exactly, or else in any case or in the
    /// other language.
    pub fn id_of(&self, name: &str, exists: impl Fn(u32) -> bool) -> Option<u32> {
        let first = |is_called: &dyn Fn(&Label) -> bool| {
            let mut named = self.all.iter().filter(|(_, label)| is_called(label));
            named.find(|(id, _)| exists(*id)).map(|(id, _)| *id)
        };
        let found = first(&|label| label.name == name)
            .or_else(|| first(&|label| label.name.eq_ignore_ascii_case(name)))
            .or_else(|| first(&|label| label.translates(name)));
        found.filter(|_| !name.is_empty())
    }

    /// The ids, rising, of the few bodies that their name sets apart from a crowd.
    pub fn notable(&self) -> &[u32] {
        let mut lists = [&self.named, &self.familiar].into_iter();
        (lists.find(|list| list.len() <= Self::FEW_NAMES)).map_or(&[], Vec::as_slice)
    }
}

impl FromIterator<(u32, Label)> for Labels {
    fn from_iter<I: IntoIterator<Item = (u32, Label)>>(all: I) -> Self {
        let mut labels = Self::default();
        all.into_iter()
            .for_each(|(id, label)| labels.push(id, label));
        labels
    }
}
