//! What is read out: totals, the last collision and CSV.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::class::LabSimulation;
use crate::limits;
use crate::runtime::run::{Playback, Running};
use crate::runtime::{Result, STEPS_PER_SECOND, Scene};
use crate::scenes::lab::{Encounter, Happening, Quantity, Sample, angle_of, csv};
use crate::web::{number, object, text};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("readings.d.ts");

#[wasm_bindgen]
impl LabSimulation {
    /// Returns the energy and the momentum at the moment shown.
    #[wasm_bindgen(unchecked_return_type = "Totals")]
    pub fn totals(&self) -> JsValue {
        let (frame, reading) = (self.lab().world().frame(), self.lab().world().reading());
        let time = [("frame", frame), ("seconds", frame / STEPS_PER_SECOND)];
        let totals = (Quantity::TOTALS.iter().chain(Quantity::OF_POTENTIAL))
            .map(|quantity| (quantity.name, (quantity.of)(&reading)));
        object(
            time.into_iter()
                .chain(totals)
                .map(|(name, value)| (name, value.into())),
        )
    }

    /// Returns the last collision between balls up to the moment shown, if there was one.
    #[wasm_bindgen(js_name = lastCollision, unchecked_return_type = "Collision | undefined")]
    pub fn last_collision(&self) -> JsValue {
        (self.lab().world().encounter())
            .map(|last| object(collision(last)))
            .into()
    }

    /// Lists what happened in the run, in order, wherever the timeline stands. With `most`, it
    /// lists only that many entries around the moment shown.
    #[wasm_bindgen(unchecked_return_type = "Happening[]")]
    pub fn happenings(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] most: &JsValue,
    ) -> Result<Array> {
        let (measurements, position) = (self.lab().measurements(), self.lab().run().position());
        let all = measurements.happenings();
        let most = match most.is_undefined() {
            true => all.len(),
            false => limits!(1, 1e9).check_whole("most", number("most", most)?)? as usize,
        };
        let past = all.partition_point(|(step, _)| *step <= position);
        let first = (past.saturating_sub(most.div_ceil(2))).min(all.len().saturating_sub(most));
        Ok(all
            .iter()
            .skip(first)
            .take(most)
            .map(|&(step, happening)| entry(step, happening))
            .collect())
    }

    /// Returns the totals and the graphs of each named ball, for each frame of up to ten minutes of
    /// the run, wherever the timeline stands. With a language it has the separators and units of a
    /// spreadsheet that is set to that, and 12 figures. Without one it has commas and every digit.
    /// It first finishes whatever has `progress`.
    pub fn csv(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "'en' | 'nl'")] language: &JsValue,
    ) -> Result<String> {
        let language = (!language.is_undefined())
            .then(|| text("language", language))
            .transpose()?;
        self.lab_mut().finish();
        csv(
            self.lab().measurements(),
            language.as_deref(),
            self.0.player.strings(),
        )
    }
}

type Entries = Vec<(&'static str, JsValue)>;

fn entry(step: u64, happening: &Happening) -> JsValue {
    let mut entries = match &happening.encounter {
        Some(encounter) => collision(encounter),
        None => vec![
            ("seconds", happening.seconds.into()),
            ("id", happening.id.into()),
        ],
    };
    entries.push(("kind", happening.occasion.name().into()));
    entries.push(("step", (step as f64).into()));
    if let Some(surface) = happening.surface {
        entries.push((
            "surface",
            ["floor", "ramp", "wall"][surface as usize].into(),
        ));
    }
    for &(name, value) in &happening.figures {
        entries.push((name, value.into()));
    }
    object(entries)
}

fn collision(encounter: &Encounter) -> Entries {
    let circles = encounter.sides.iter().map(|side| {
        let own = vec![("id", side.id.into()), ("mass", side.mass.into())];
        object(with_motions(own, side.samples()))
    });
    let mut own = vec![
        ("seconds", (encounter.frame / STEPS_PER_SECOND).into()),
        ("circles", circles.collect::<Array>().into()),
    ];
    own.extend(encounter.parting().map(|angle| ("parting", angle.into())));
    with_motions(own, encounter.sums())
}

fn with_motions(mut entries: Entries, samples: [Sample; 2]) -> Entries {
    for (moment, sample) in ["before", "after"].into_iter().zip(samples) {
        let is_of_motion = |name| matches!(name, "vx" | "vy" | "speed" | "px" | "py" | "kinetic");
        let mut motion: Entries = Vec::new();
        for quantity in Quantity::OF_A_BALL
            .iter()
            .filter(|own| is_of_motion(own.name))
        {
            motion.push((quantity.name, (quantity.of)(&sample).into()));
        }
        motion.push(("angle", angle_of(sample.velocity).into()));
        entries.push((moment, object(motion)));
    }
    entries
}
