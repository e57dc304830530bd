//! The labels that a saved past needs, and the document of its moment lacks.

use crate::physics::orbital::find;
use crate::runtime::Result;
use crate::runtime::document::{Fields, MAX_VALUES, Record, Value};
use crate::scenes::orbits::model::{Label, Notes, World};

/// The names and colours of the bodies that `moment` does not have.
pub fn write_gone(moment: &World, notes: &Notes) -> Record {
    let present = moment.system().particles();
    let gone = (notes.labels.all().iter()).filter(|(id, _)| find(&present, *id).is_none());
    let keys = |(id, label): &(u32, Label)| {
        Record::default()
            .with("id", *id)
            .and(label.write(*id, None))
    };
    Record::default().unless("gone", gone.map(keys).collect(), Value::List(Vec::new()))
}

/// Adds those to `notes`.
pub fn read_gone(notes: &mut Notes, past: &Fields) -> Result<()> {
    let (mut gone, mut next_id) = (Vec::new(), 0);
    past.each("gone", MAX_VALUES, |body| {
        let body = body.fields(&[])?;
        let id = body.id(&mut next_id)?;
        gone.push((id, Label::read(&body, id, Label::new("", id as usize))?));
        Ok(())
    })?;
    notes.labels.extend(&gone);
    Ok(())
}
