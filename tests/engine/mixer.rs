//! The smallest scene: a number that depends on every step and action, and on their order.

use gravity_toy::runtime::document::{Fields, Record};
use gravity_toy::runtime::run::{Action, Change, Document, Model, Playback, Run, Running};
use gravity_toy::runtime::*;
use gravity_toy::{limits, view::Painter};
use std::cell::Cell;
use std::rc::Rc;

const NUMBER: Limits = limits!(0, 4294967295.0);

#[derive(Clone, Default)]
pub struct Mixer {
    pub value: u32,
    /// What is left of a long job.
    pub chores: u32,
    /// The memory that it claims to take.
    pub bytes: usize,
    /// Counts the steps of all its clones, which its own count of owners counts in turn.
    pub steps: Rc<Cell<u64>>,
}

#[derive(Clone, Copy, Debug)]
pub enum Stir {
    /// Zero is refused.
    In(u32),
    Slowly(u32),
    Slide(u32),
    /// Multiplies what is measured.
    Scale(u32),
}

pub fn mix(value: u32, input: u32) -> u32 {
    (value ^ input).wrapping_mul(0x9e37_79b9).rotate_left(13) ^ 1
}

impl Action for Stir {
    fn write(&self) -> Record {
        match *self {
            Self::Slowly(chores) => Record::default().with("slowly", chores),
            Self::In(input) | Self::Slide(input) | Self::Scale(input) => {
                Record::default().with("in", input)
            }
        }
    }

    fn moves(&self) -> bool {
        !self.changes_rows()
    }

    fn adjusts(&self) -> Option<&'static str> {
        matches!(self, Self::Slide(_)).then_some("slider")
    }

    fn changes_rows(&self) -> bool {
        matches!(self, Self::Scale(_))
    }
}

impl Model for Mixer {
    type Action = Stir;
    type Notes = u32;
    type View = u32;
    type Row = u32;

    fn step(&mut self, _: &Deadline, _: &mut Events) -> bool {
        self.steps.set(self.steps.get() + 1);
        self.value = mix(self.value, 1);
        true
    }

    fn apply(&mut self, action: &Stir, _: &mut Events) -> Result<()> {
        match *action {
            Stir::In(0) => return Err(Error::argument("input", "more than zero")),
            Stir::In(input) | Stir::Slide(input) => self.value = mix(self.value, input),
            Stir::Slowly(chores) => self.chores = chores,
            Stir::Scale(_) => unreachable!(),
        }
        Ok(())
    }

    fn annotate(&self, scale: &mut u32, action: &Stir) -> Result<()> {
        if let Stir::Scale(new) = action {
            *scale = *new;
        }
        Ok(())
    }

    fn read_action(&self, fields: &Fields) -> Result<Stir> {
        let slowly = fields.whole("slowly", NUMBER)?.map(Stir::Slowly);
        slowly.map_or_else(|| fields.need("in")?.whole(NUMBER).map(Stir::In), Ok)
    }

    fn progress(&self) -> Option<f64> {
        (self.chores > 0).then_some(0.5)
    }

    fn work(&mut self, _: &Deadline, _: &mut Events) {
        (self.value, self.chores) = (mix(self.value, self.chores), self.chores - 1);
    }

    fn measure(&self, scale: &u32) -> u32 {
        self.value.wrapping_mul(*scale)
    }

    fn as_start(&self) -> Self {
        self.clone()
    }

    fn arrives_at(&self, saved: &Self) -> bool {
        self.value == saved.value
    }

    fn bytes(&self) -> usize {
        self.bytes
    }

    fn step_cost(&self) -> u64 {
        100_000
    }
}

pub struct Mixing(pub Run<Mixer>);

pub fn document(model: Mixer) -> Document<Mixer> {
    Document {
        model,
        notes: 1,
        view: 0,
        brief: Brief::default(),
    }
}

pub fn player() -> Player<Mixing> {
    Player::new(
        Mixing(Run::new(document(Mixer::default()))),
        Screen::default(),
    )
}

impl Scene for Mixing {
    fn step(&mut self) {
        self.0.step();
    }

    fn draw(&self, _: &mut dyn Painter, _: &Frame) {}

    fn resize(&mut self, _: Screen) {}

    fn input(&mut self, _: Input) {}

    fn events(&mut self) -> &mut Events {
        &mut self.0.events
    }

    fn playback(&mut self) -> Option<&mut dyn Playback> {
        Some(&mut self.0)
    }
}

impl BodyScene for Mixing {
    fn preset(&mut self, _: &str) -> Result<()> {
        self.0.apply(Change::Open(document(Mixer::default())))
    }

    fn preset_name(&self) -> &str {
        "plain"
    }

    fn reset(&mut self) {
        self.change(Change::Again);
    }

    fn reseed(&mut self, _: u32) {}

    fn clear(&mut self) {}

    fn count(&self) -> usize {
        1
    }

    fn bodies(&self) -> Vec<f64> {
        vec![self.0.model().value.into()]
    }
}

impl Format for Mixing {
    const KIND: &'static str = "mixer";
    const VERSION: u32 = 2;

    fn keys() -> Vec<&'static str> {
        vec!["value", "chores", "scale"]
    }
}

impl Running for Mixing {
    type Model = Mixer;
    const LESSONS: &'static [Lesson] = &[Lesson {
        name: "stirring",
        text: r#"{ "title": { "nl": "Roeren", "en": "Stirring" }, "question": "How far?", "answer": "Far", "waits": true }"#,
    }];

    fn run(&self) -> &Run<Mixer> {
        &self.0
    }

    fn run_mut(&mut self) -> &mut Run<Mixer> {
        &mut self.0
    }

    fn read(&self, fields: &Fields) -> Result<Document<Mixer>> {
        let [value, chores, scale] =
            ["value", "chores", "scale"].map(|key| fields.whole(key, NUMBER));
        let (value, chores) = (value?.unwrap_or(0), chores?.unwrap_or(0));
        let model = Mixer {
            value,
            chores,
            ..self.0.model().clone()
        };
        Ok(Document {
            notes: scale?.unwrap_or(1),
            ..document(model)
        })
    }

    fn write(&self, model: &Mixer, _: Purpose) -> Record {
        let record = Record::default().with("value", model.value);
        record
            .unless("chores", model.chores, 0)
            .with("scale", *self.0.notes())
    }
}
