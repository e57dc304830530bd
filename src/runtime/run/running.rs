//! A scene that stands on a run, and what it gets for that: documents, saves and undo.

use super::change::{Change, Document};
use super::model::Model;
use super::run::{Run, State};
use crate::runtime::document::{Fields, Record};
use crate::runtime::{
    BodyScene, Brief, Error, Format, Lesson, Property, Purpose, Result, Setting, Undo, UndoStack,
};

/// A scene whose state is a [`Run`].
pub trait Running: BodyScene + Format {
    /// What it simulates.
    type Model: Model;

    /// Its lessons, from [`lessons!`](crate::lessons).
    const LESSONS: &'static [Lesson] = &[];

    /// Whether its documents may have more of a brief than a title.
    const ASKS: bool = true;

    /// The run, to read.
    fn run(&self) -> &Run<Self::Model>;

    /// The run, to change.
    fn run_mut(&mut self) -> &mut Run<Self::Model>;

    /// Checks a document: anyone can write one. Its brief is read for it, so leave that default.
    fn read(&self, fields: &Fields) -> Result<Document<Self::Model>>;

    /// The keys that [`read`](Self::read) turns back into `model`, with the notes and the view as
    /// they are now. For a link they may be terser.
    fn write(&self, model: &Self::Model, purpose: Purpose) -> Record;

    /// A short document for a link's `start`, if that is still a preset or a lesson.
    fn abbreviate(&self, _start: &Self::Model) -> Option<Record> {
        None
    }

    /// Whether its saves hold the past. That of a crowd may take too long to write and to replay.
    fn saves_past(&self) -> bool {
        true
    }

    /// Adds to the notes of a saved moment what only its start's document has, such as the names of
    /// bodies that are gone.
    fn join_notes(_moment: &mut Document<Self::Model>, _start: &Document<Self::Model>) {}

    /// Keys for a save's past: the notes that the document of its `moment` lacks, such as the name of
    /// a body that came and went.
    fn write_past_notes(&self, _moment: &Self::Model) -> Record {
        Record::default()
    }

    /// Adds those to the notes of the saved moment.
    fn read_past_notes(_moment: &mut Document<Self::Model>, _past: &Fields) -> Result<()> {
        Ok(())
    }

    /// What a document leaves out of `model`, and resuming bit for bit needs. It starts with a tag
    /// that names its layout.
    fn working_state(&self, _model: &Self::Model) -> Vec<u8> {
        Vec::new()
    }

    /// Takes that on, but only if its tag is this build's, it is safe to run, and it gives the
    /// bodies of `document`.
    fn resume(_document: &mut Document<Self::Model>, _working_state: &[u8]) {}

    /// Hears that its run is now a copy of that of `original`, and takes what else shapes its picture.
    fn copied_from(&mut self, _original: &Self) {}

    /// The rows of its [property tables](crate::properties), with their values.
    fn properties(&self) -> Vec<Property> {
        Vec::new()
    }

    /// Changes one of them.
    fn set_property(&mut self, setting: Setting) -> Result<()> {
        Err(Error::unknown("property", setting.key, &[]))
    }

    /// The same for an option of the constructor.
    fn set_option(&mut self, setting: Setting) -> Result<()> {
        self.set_property(setting)
    }

    /// A checked document, with the brief of the lesson that it is based on where it is silent.
    fn read_briefed(&self, fields: &Fields) -> Result<Document<Self::Model>> {
        let document = self.read(fields)?;
        if !Self::ASKS {
            let brief = Brief::titled(fields)?;
            return Ok(Document { brief, ..document });
        }
        let named = fields.get("basedOn").or(fields.get("preset"));
        let usual = Lesson::brief_of(Self::LESSONS, named.map_or(Ok(""), |name| name.text())?);
        let brief = Brief::read(fields, usual)?;
        Ok(Document { brief, ..document })
    }

    /// Refuses a document that would not run truly. A save is spared this, since it must open.
    fn check_loaded(_: &Document<Self::Model>) -> Result<()> {
        Ok(())
    }

    /// Begins another scene, in a way that can be undone.
    fn open(&mut self, document: Document<Self::Model>) {
        self.change(Change::Open(document));
    }

    /// Makes the moment shown the start.
    fn start_here(&mut self) {
        self.change(Change::SetStart);
    }

    /// Makes a `change` that cannot be refused, such as one that holds no action.
    fn change(&mut self, change: Change<Self::Model>) {
        let outcome = self.run_mut().apply(change);
        debug_assert!(outcome.is_ok());
        self.jumped();
    }
}

impl<S: Running> Undo for S {
    type Snapshot = (State<S::Model>, <S::Model as Model>::View);

    fn snapshot(&mut self) -> Self::Snapshot {
        self.run().snapshot()
    }

    fn return_to(&mut self, snapshot: Self::Snapshot) {
        self.run_mut().return_to(snapshot);
        self.jumped();
    }

    fn undo_stack(&mut self) -> &mut UndoStack<Self::Snapshot> {
        self.run_mut().undo_stack()
    }

    fn clear_undo(&mut self) {
        self.run_mut().clear_undo();
    }
}
