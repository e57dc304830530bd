//! Reads a document's view: where it looks, and what is marked.

use super::bodies::{BodyReader, read_point};
use crate::runtime::document::{Fields, Value};
use crate::runtime::{Result, Table};
use crate::scenes::orbits::model::World;
use crate::scenes::orbits::sky::Observer;
use crate::scenes::orbits::view::{Camera, ReferenceFrame, Study};

pub fn read_camera(fields: &Fields, world: &World, reader: &BodyReader) -> Result<Camera> {
    let mut camera = Camera::home(world.scales());
    camera.study = read_study(fields, reader)?;
    let follows = fields
        .get("follow")
        .map(|follow| reader.body(&follow))
        .transpose()?;
    if let Some(id) = follows.or(camera.study.frame.ids().first().copied()) {
        camera = camera.following(id, world.system());
    }
    if let Some(centre) = fields.get("centre") {
        camera.offset = read_point(&centre)?;
    }
    let lens = camera.lens.read(fields, *world.scales())?;
    camera.lens = lens.turned(lens.angles());
    camera.observer = (fields.get("observer").as_ref().map(Observer::read)).transpose()?;
    camera.gaze = camera.gaze.read(fields, ())?;
    Ok(camera)
}

fn read_study(fields: &Fields, reader: &BodyReader) -> Result<Study> {
    let usual = Study::default();
    let body = |key| fields.get(key).map(|body| reader.body(&body)).transpose();
    let mut study = Study {
        selected: body("select")?,
        target: body("target")?,
        card: usual.card.read(fields, "card")?,
        overlays: usual.overlays.read(fields, "show")?,
        marks: usual.marks.read(fields, ())?,
        ..usual
    };
    if let Some(frame) = fields.get("frame") {
        let mut ids = Vec::new();
        match frame.value() {
            Value::List(_) => {
                frame.each(2, &mut |body| reader.body(body).map(|id| ids.push(id)))?
            }
            _ => ids.push(reader.body(&frame)?),
        }
        let cause = ["must be one body, or two that differ"];
        study.frame =
            ReferenceFrame::of(&ids).ok_or_else(|| frame.refuse("document-frame", &cause))?;
    }
    Ok(study)
}
