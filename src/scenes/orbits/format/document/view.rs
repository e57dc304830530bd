//! Reads a document's view: where it looks, and what is marked.

use super::bodies::{BodyReader, read_point};
use crate::limits;
use crate::runtime::Result;
use crate::runtime::document::{Fields, Value};
use crate::scenes::orbits::model::scales::Scales;
use crate::scenes::orbits::view::camera::{Camera, RADIUS_LIMITS};
use crate::scenes::orbits::view::reference::ReferenceFrame;
use crate::scenes::orbits::view::study::{Overlay, SECTOR_LIMITS, Study};
use crate::view::Tilt;
use glam::DVec3;

pub fn read_camera(fields: &Fields, scales: &Scales, reader: &BodyReader) -> Result<Camera> {
    let mut camera = Camera::home(scales);
    camera.study = read_study(fields, reader)?;
    let follows = fields
        .get("follow")
        .map(|follow| reader.body(&follow))
        .transpose()?;
    if let Some(id) = follows.or(camera.study.frame.ids().first().copied()) {
        (camera.follows, camera.offset) = (Some(id), DVec3::ZERO);
    }
    if let Some(centre) = fields.get("centre") {
        camera.offset = read_point(&centre)?;
    }
    camera.radius = (fields.number("viewRadius", RADIUS_LIMITS)?).unwrap_or(camera.radius);
    let tilt = fields.number("tilt", limits!(0, 180))?.unwrap_or(0.0);
    camera.tilt = Tilt::new(
        tilt,
        fields.number("turn", limits!(-360, 360))?.unwrap_or(0.0),
    );
    Ok(camera)
}

fn read_study(fields: &Fields, reader: &BodyReader) -> Result<Study> {
    let mut study = Study {
        selected: fields
            .get("select")
            .map(|body| reader.body(&body))
            .transpose()?,
        ..Study::default()
    };
    fields.each("show", Overlay::NAMES.len(), |name| {
        study.overlays = study.overlays.with(name.choice(&Overlay::NAMES)?);
        Ok(())
    })?;
    study.sectors =
        (fields.whole("sectors", SECTOR_LIMITS)?).map_or(study.sectors, |count| count as u8);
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
