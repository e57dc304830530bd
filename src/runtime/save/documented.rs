use super::persist::{Contents, Format, Purpose, checked_fields};
use crate::runtime::Result;
use crate::runtime::document::{Field, Fields, Record};

/// What Reset returns to.
#[derive(Clone, Debug, PartialEq)]
pub struct Start<T> {
    /// The scene at that moment.
    pub scene: T,
    /// Whether somebody made it, unlike a preset. Only then does it travel with a link or a file.
    pub is_own: bool,
}

/// A scene that can be written as a document, and so saved, without a run.
pub trait Documented {
    /// The scene's name in its documents and saves.
    const KIND: &'static str;
    /// Of its documents and saves. A new key with a default needs no new version; a change to what
    /// a released key means does, and [`read`](Self::read) then converts the old meaning.
    const VERSION: u32;
    /// The top-level keys of its documents, besides `scene` and `version`.
    const KEYS: &'static [&'static str];
    /// Whether its saves are compressed, which costs 15 KB of download.
    const DEFLATED: bool = true;

    /// A checked document.
    type Document;

    /// Checks everything that [`open`](Self::open) relies on: anyone can write a document.
    fn read(&self, fields: &Fields) -> Result<Self::Document>;

    /// The keys that [`read`](Self::read) turns back into `document`.
    fn write(document: &Self::Document) -> Record;

    /// Refuses where the moment shown holds more than a document can.
    fn check_writable(&self) -> Result<()> {
        Ok(())
    }

    /// The moment shown.
    fn document(&self) -> Self::Document;

    /// The same, for a scene that tells a link less than it tells a session.
    fn document_for(&self, _purpose: Purpose) -> Self::Document {
        self.document()
    }

    /// What Reset returns to.
    fn start(&self) -> Option<Start<Self::Document>>;

    /// Shows `document`. Without a `start`, that is what Reset returns to as well.
    fn open(&mut self, document: Self::Document, start: Option<Start<Self::Document>>);

    /// Opens a text that is not JSON, in scenes that read other formats. `None` leaves it to JSON.
    fn import(&mut self, _text: &str) -> Option<Result<()>> {
        None
    }

    /// Converts the bytes of a version 1 save to the keys of a present one.
    fn upgrade_version_1(_bytes: &[u8]) -> Option<Record> {
        None
    }

    /// What the document leaves out, and resuming bit for bit needs. It starts with a tag that
    /// names its layout.
    fn working_state(&self) -> Vec<u8> {
        Vec::new()
    }

    /// Takes that on after [`open`](Self::open), but only if its tag is this build's, it is safe to
    /// run, and it gives the bodies that were just opened.
    fn resume(&mut self, _working_state: &[u8]) {}
}

/// Checks the keys that all documents have, and has `scene` read the rest.
pub fn read_document<S: Documented + Format>(scene: &S, document: &Field) -> Result<S::Document> {
    scene.read(&checked_fields::<S>(document)?)
}

/// The moment of `scene` and its start.
pub fn contents_of<S: Documented>(scene: &S, purpose: Purpose) -> Contents {
    let moment = S::write(&scene.document_for(purpose));
    let start = (scene.start()).filter(|start| start.is_own || purpose == Purpose::Session);
    let is_stock = start.as_ref().is_some_and(|start| !start.is_own);
    let start = start.map(|start| S::write(&start.scene));
    let start = start.filter(|start| is_stock || *start != moment);
    let mut contents = Contents::of(moment);
    contents.core = contents.core.unless("stock", is_stock, false);
    contents.extras.extend(start.map(|start| ("start", start)));
    if purpose != Purpose::Link {
        contents.working_state = scene.working_state();
    }
    contents
}

/// Opens what [`contents_of`] gave.
pub fn reopen<S: Documented + Format>(
    scene: &mut S,
    contents: &Fields,
    working: &[u8],
) -> Result<()> {
    let is_own = contents.flag("stock")? != Some(true);
    let start = contents
        .get("start")
        .map(|start| read_document(scene, &start));
    let start = start.transpose()?.map(|scene| Start { scene, is_own });
    scene.open(read_document(scene, &contents.need("moment")?)?, start);
    scene.resume(working);
    Ok(())
}

/// Gives a [`Documented`] scene its saves.
#[macro_export]
macro_rules! persist_by_document {
    ($scene:ty) => {
        const _: () = {
            use $crate::runtime::document::{Fields, Record};
            use $crate::runtime::save::{Contents, contents_of, reopen};
            use $crate::runtime::{Documented, Format, Persist, Purpose, Result};

            impl Format for $scene {
                const KIND: &'static str = <Self as Documented>::KIND;
                const VERSION: u32 = <Self as Documented>::VERSION;
                const DEFLATED: bool = <Self as Documented>::DEFLATED;

                fn keys() -> Vec<&'static str> {
                    Self::KEYS.into()
                }

                fn check_writable(&self) -> Result<()> {
                    Documented::check_writable(self)
                }

                fn import(&mut self, text: &str) -> Option<Result<()>> {
                    Documented::import(self, text)
                }

                fn upgrade_version_1(bytes: &[u8]) -> Option<Record> {
                    <Self as Documented>::upgrade_version_1(bytes)
                }
            }

            impl Persist for $scene {
                fn document(&self) -> Record {
                    Self::write(&Documented::document(self))
                }

                fn load(&mut self, document: &Fields) -> Result<()> {
                    Documented::open(self, self.read(document)?, None);
                    Ok(())
                }

                fn contents(&self, purpose: Purpose) -> Contents {
                    contents_of(self, purpose)
                }

                fn restore(&mut self, contents: &Fields, working_state: &[u8]) -> Result<()> {
                    reopen(self, contents, working_state)
                }
            }
        };
    };
}
