//! A run as a save: the moment and the start as documents, and the past as a log.
//!
//! The documents are the durable part. A past that cannot be read, or whose replay does not arrive
//! at the moment, is left out.

use super::change::{Change, Document};
use super::model::{Action, Model};
use super::moment::{Log, Moment};
use super::pages::Pages;
use super::playback::Playback;
use super::run::{MAX_AWAITED_STEPS, Run};
use super::running::Running;
use super::timeline::{MAX_LOGGED, MAX_SAVED_STEPS, Past, Timeline};
use crate::limits;
use crate::runtime::document::{Field, Fields, Record, Value};
use crate::runtime::save::{Contents, checked_fields, require};
use crate::runtime::{Lesson, Limits, Persist, Purpose, Result};

const STEP: Limits = limits!(0, 4294967295.0);

impl<S: Running> Persist for S {
    fn document(&self) -> Record {
        briefed(self, self.run().model(), Purpose::File)
    }

    fn load(&mut self, document: &Fields) -> Result<()> {
        let document = self.read_briefed(document)?;
        Self::check_loaded(&document)?;
        self.open(document);
        Ok(())
    }

    fn contents(&self, purpose: Purpose) -> Contents {
        let (run, is_link) = (self.run(), purpose == Purpose::Link);
        let (timeline, present) = (run.timeline(), run.timeline().whole_present());
        let write = |model: &S::Model| {
            let short = is_link.then(|| self.abbreviate(model)).flatten();
            short.unwrap_or_else(|| self.write(model, purpose))
        };
        let working = |moment: &Moment<S::Model>| match is_link {
            true => Vec::new(),
            false => self.working_state(&moment.model),
        };
        let start = write(&run.start());
        let mut contents = Contents::of(briefed(self, &present.model, purpose));
        contents.core = (contents.core)
            .unless("step", present.step as f64, 0.0)
            .unless("startStep", run.start_step() as f64, 0.0);
        contents.working_state = working(&present);
        if let Some(origin) = timeline.origin_for(&present).filter(|_| self.saves_past()) {
            let entry = |(step, action): &(u64, <S::Model as Model>::Action)| {
                Record::default()
                    .with("step", *step as f64)
                    .and(action.write())
            };
            let log = timeline.log().since(origin.done).map(entry);
            let from = (!is_start(run, origin)).then(|| write(&origin.model));
            let mut of_origin = working(origin);
            let past = Record::default()
                .unless("first", origin.step as f64, 0.0)
                .with("last", timeline.newest().max(present.step) as f64)
                .with("from", from.filter(|from| *from != start))
                .with("log", log.collect::<Value>())
                .and(self.write_past_notes(&present.model));
            contents.extras.push(("past", past));
            contents.core = (contents.core).unless("pastState", of_origin.len() as f64, 0.0);
            contents.working_state.append(&mut of_origin);
        }
        let is_at_start = present.step == run.start_step() && contents.extras.is_empty();
        if !is_at_start || start != write(&present.model.presumed_start()) {
            contents.extras.insert(0, ("start", start));
        }
        contents
    }

    fn restore(&mut self, contents: &Fields, working_state: &[u8]) -> Result<()> {
        let past_state = contents.whole("pastState", STEP)?.unwrap_or(0) as usize;
        let (of_moment, of_origin) =
            working_state.split_at(working_state.len().saturating_sub(past_state));
        let mut moment = self.read_briefed(&checked_fields::<S>(&contents.need("moment")?)?)?;
        let start = contents.get("start");
        let presumed = || {
            Document::new(
                moment.model.presumed_start().into_owned(),
                moment.notes.clone(),
                moment.view.clone(),
            )
        };
        let start = start.map_or_else(|| Ok(presumed()), |start| read(self, &start))?;
        S::join_notes(&mut moment, &start);
        S::resume(&mut moment, of_moment);
        let (step, past) = match contents.whole("step", STEP)?.map(u64::from) {
            None if contents.get("past").is_none() => unlogged_past(&start.model, &moment.model),
            step => {
                let (step, past) = (step.unwrap_or(0), contents.get("past"));
                let read = |past: Field| {
                    S::read_past_notes(&mut moment, &past.fields(&[]).ok()?).ok()?;
                    read_past(self, &past, &start, of_origin, step).ok()
                };
                (step, past.and_then(read))
            }
        };
        let start_step = contents.whole("startStep", STEP)?.unwrap_or(0).into();
        let model = std::mem::replace(&mut moment.model, start.model);
        let timeline = match past {
            Some(past) => Timeline::reopened(model, step, past),
            None => Timeline::new(model, step),
        };
        self.run_mut().apply(Change::Open(moment))?;
        (self.run_mut()).resume(timeline, start_step, !of_moment.is_empty());
        self.jumped();
        Ok(())
    }
}

/// Whether `origin` is surely the start, which spares writing a large scene to find that out.
fn is_start<M: Model>(run: &Run<M>, origin: &Moment<M>) -> bool {
    let is_undisturbed = run.log().next().is_none() && (origin.step, run.start_step()) == (0, 0);
    M::IS_SURVEYED && is_undisturbed && origin.model.arrives_at(&run.start())
}

/// The document of `model` with the brief, less what its lesson says anyway.
fn briefed<S: Running>(scene: &S, model: &S::Model, purpose: Purpose) -> Record {
    let brief = scene.run().brief();
    let words = match S::ASKS {
        true => brief.write(&Lesson::brief_of(S::LESSONS, scene.preset_name())),
        false => Record::default().with("title", (!brief.title.is_empty()).then_some(&brief.title)),
    };
    words.and(scene.write(model, purpose))
}

fn read<S: Running>(scene: &S, document: &Field) -> Result<Document<S::Model>> {
    scene.read(&checked_fields::<S>(document)?)
}

/// A save from before there were logs has a past too, if nothing was done on the way.
fn unlogged_past<M: Model>(start: &M, moment: &M) -> (u64, Option<Past<M>>) {
    let steps = moment.steps_since(start);
    let steps = steps.filter(|steps| (1..=MAX_SAVED_STEPS).contains(steps));
    let past = steps.map(|newest| Past {
        origin: Moment::new(start.clone(), 0, 0),
        log: Pages::starting_at(0),
        newest,
    });
    (steps.unwrap_or(0), past)
}

fn read_past<S: Running>(
    scene: &S,
    past: &Field,
    start: &Document<S::Model>,
    working_state: &[u8],
    step: u64,
) -> Result<Past<S::Model>> {
    let past = past.fields(&[])?;
    let first = u64::from(past.whole("first", STEP)?.unwrap_or(0));
    let newest = u64::from(past.need("last")?.whole(STEP)?);
    require((first..=newest).contains(&step) && newest - first <= MAX_SAVED_STEPS)?;
    let from = past.get("from");
    let mut origin = from.map_or_else(|| Ok(start.clone()), |from| read(scene, &from))?;
    S::resume(&mut origin, working_state);
    let (mut log, mut latest) = (Log::<S::Model>::starting_at(0), first);
    past.each("log", MAX_LOGGED as usize, |entry| {
        let entry = entry.fields(&[])?;
        let step = u64::from(entry.need("step")?.whole(STEP)?);
        require((std::mem::replace(&mut latest, step)..=newest).contains(&step))?;
        let earlier = log.span().end.checked_sub(<S::Model>::DENSEST_LOG);
        let earlier = earlier.and_then(|number| log.get(number));
        require(earlier.is_none_or(|(then, _)| step - then > MAX_AWAITED_STEPS))?;
        log.push((step, origin.model.read_action(&entry)?));
        Ok(())
    })?;
    let origin = Moment::new(origin.model, first, 0);
    Ok(Past {
        origin,
        log,
        newest,
    })
}
