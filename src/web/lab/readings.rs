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
const TYPES: &str = r#"
/** `total + lost` equals `initial + added + error`. */
export interface Totals {
  frame: number;
  seconds: number;
  kinetic: number;
  /** The sum of `height` and `spring`. */
  potential: number;
  /** The energy of height, which is zero for a circle on the floor. */
  height: number;
  /** The energy in the springs. */
  spring: number;
  total: number;
  lost: number;
  added: number;
  initial: number;
  error: number;
  momentumX: number;
  momentumY: number;
}
/** `angle` is in degrees from the x axis towards the y axis. */
export type Motion = Record<"vx" | "vy" | "speed" | "angle" | "px" | "py" | "kinetic", number>;
/** `before` and `after` are of all its circles together. */
export interface Collision {
  seconds: number;
  circles: { id: number; mass: number; before: Motion; after: Motion }[];
  before: Motion;
  after: Motion;
  /** The angle between the paths of two circles that both move on. */
  parting?: number;
}
/** One thing that happened, at its exact time. It has the figures that suit its kind, and a collision has all of `Collision`. */
export interface Happening extends Partial<Collision>, Partial<Record<HappeningFigure, number>> {
  kind: "collision" | "landing" | "impact" | "takeoff" | "top" | "turn" | "bottom" | "period" | "taut" | "slack" | "stop";
  seconds: number;
  /** The first step of the timeline that shows it. */
  step: number;
  /** The id of its circle, unless it is a collision. */
  id?: number;
}
/** The figures that a `Happening` may have, in SI and in degrees. */
export type HappeningFigure =
  | "x" | "y" | "flightTime" | "range" | "height" | "distance" | "duration" | "speed" | "speedAfter" | "angle"
  | "extension" | "tension" | "period";
"#;

#[wasm_bindgen]
impl LabSimulation {
    /// Energy and momentum now.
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

    /// The last collision between circles up to the moment shown, if there was one.
    #[wasm_bindgen(js_name = lastCollision, unchecked_return_type = "Collision | undefined")]
    pub fn last_collision(&self) -> JsValue {
        (self.lab().world().encounter())
            .map(|last| object(collision(last)))
            .into()
    }

    /// What happened in the run, in order, wherever the timeline stands. With `most`, only that many
    /// around the moment shown. It is kept in SI, for up to 100 circles; of more than 12, for the named ones.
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

    /// The totals and the named circles for each frame of up to ten minutes of the run, with a header
    /// line. With a language it is for a spreadsheet set to that. It finishes what has `progress`.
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
