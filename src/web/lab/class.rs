//! The class itself: its constructor, its box and its wording.

use glam::DVec2;
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::runtime::{BodyScene, Limits, Result};
use crate::scenes::lab::{Choices, Lab};
use crate::view::kit::{Dimension, Plot};
use crate::web::canvas::CanvasPainter;
use crate::web::{Host, Options, boolean, number, object, text, vector};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface LabLaws {
  /** From 0 to 5 px/frame², or to 300 m/s². Default: 0.3, or 0 in SI. */
  gravity?: number;
  /** From 0 to 1. Default: 0.8, or 1 in SI. */
  restitution?: number;
  /** The walls' own restitution. Default: that of the circles. */
  wallRestitution?: number;
  /** Whether circles meet each other. Default: true. */
  collisions?: boolean;
  /** Whether the sides of the box stop circles. Default: true. */
  walls?: boolean;
  /** Whether circles that meet move on as one. Default: false. */
  stick?: boolean;
  /** Whether all circles run on one level line. Default: false. */
  track?: boolean;
  /** The energy that drives the circles apart after one second. Default: 0. */
  explosion?: number;
}
/** A law that is given here outranks the presets' own. */
export interface LabOptions extends CommonOptions, LabLaws {}
export interface UnitSystem {
  symbols: Record<Dimension, string>;
  /** The least and the most that can be given. */
  limits: Record<"mass" | "radius" | "velocity" | "gravity" | "side" | "size", [number, number]>;
  /** The gravities that have a name. */
  worlds: Record<string, number>;
}
"#;

/// A graph that has a canvas.
pub struct Chart {
    pub name: &'static str,
    pub painter: CanvasPainter,
    pub size: DVec2,
    /// Where its axes were last drawn.
    pub plot: Plot,
}

/// Gravity Lab: in pixels and frames from the top left, or in SI from the bottom left.
#[wasm_bindgen]
pub struct LabSimulation(pub(super) Host<Lab>, pub(super) Vec<Chart>);

crate::scene_methods!(LabSimulation);
crate::body_methods!(LabSimulation);
crate::timeline_methods!(LabSimulation);
crate::undo_methods!(LabSimulation);
crate::notation_methods!(LabSimulation, |lab| lab.world().units().system);

#[wasm_bindgen]
impl LabSimulation {
    /// An empty box, in pixels.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Surface")] canvas: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "LabOptions")] options: &JsValue,
    ) -> Result<Self> {
        let host = Host::new(canvas, options, &LAWS, |screen, seed, options| {
            Lab::new(screen, seed, laws_in(options, Choices::default())?)
        })?;
        Ok(Self(host, Vec::new()))
    }

    /// Sets these laws now, and lets them outrank those of every later preset, as the constructor's
    /// do. `null` lets one go again.
    pub fn pin(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "{ [K in keyof LabLaws]: LabLaws[K] | null }")] laws: &JsValue,
    ) -> Result<()> {
        let laws = Options::new("laws", laws)?;
        laws.allow(&LAWS)?;
        let (given, all) = (
            laws_in(&laws, Choices::default())?,
            laws_in(&laws, self.lab().pinned())?,
        );
        self.lab_mut().set_laws(given)?;
        self.lab_mut().pin(all)
    }

    /// The units of the scene, which its document or preset chose.
    #[wasm_bindgen(getter, unchecked_return_type = "'pixels' | 'si'")]
    pub fn units(&self) -> String {
        self.lab().world().units().name.into()
    }

    /// The symbols and limits of those units.
    #[wasm_bindgen(js_name = unitSystem, unchecked_return_type = "UnitSystem")]
    pub fn unit_system(&self) -> JsValue {
        let units = self.lab().world().units();
        let symbols =
            Dimension::all().map(|(dimension, name)| (name, units.symbol(dimension).into()));
        let range = |limits: Limits| Array::of2(&limits.min.into(), &limits.max.into()).into();
        let limits = [
            ("mass", units.mass),
            ("radius", units.radius),
            ("velocity", units.velocity),
            ("gravity", units.gravity),
            ("side", units.side),
            ("size", units.size),
        ];
        object([
            ("symbols", object(symbols)),
            (
                "limits",
                object(limits.map(|(name, limits)| (name, range(limits)))),
            ),
            (
                "worlds",
                object(
                    units
                        .worlds
                        .iter()
                        .map(|&(name, gravity)| (name, gravity.into())),
                ),
            ),
        ])
    }

    /// The step of the timeline at which circles or laws were last changed, or 0.
    #[wasm_bindgen(getter = lastChange)]
    pub fn last_change(&self) -> f64 {
        self.lab().last_change() as f64
    }

    /// Whether the user has changed the circles since the scene was chosen.
    #[wasm_bindgen(getter)]
    pub fn edited(&self) -> bool {
        self.lab().is_edited()
    }

    /// Whether the moment shown is past the `duration`, or all circles have left the box.
    #[wasm_bindgen(getter)]
    pub fn ended(&self) -> bool {
        self.lab().is_over()
    }

    /// The size of the box.
    #[wasm_bindgen(
        js_name = "box",
        unchecked_return_type = "{ width: number, height: number }"
    )]
    pub fn box_size(&self) -> JsValue {
        let size = self.lab().world().size();
        object([("width", size.x.into()), ("height", size.y.into())])
    }

    /// Whether the box came with a document or from `setBox`, and so never had the canvas's shape.
    #[wasm_bindgen(getter = ownsBox)]
    pub fn owns_box(&self) -> bool {
        self.lab().owns_box()
    }

    /// Gives the box a size of its own.
    #[wasm_bindgen(js_name = setBox)]
    pub fn set_box(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
    ) -> Result<()> {
        self.lab_mut()
            .set_box(vector(["width", "height"], width, height)?)
    }

    /// Where a point of the box is on the canvas, in CSS pixels.
    #[wasm_bindgen(js_name = toScreen, unchecked_return_type = "{ x: number, y: number }")]
    pub fn to_screen(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
    ) -> Result<JsValue> {
        let pixel = self.lab().viewport().to_screen(vector(["x", "y"], x, y)?);
        Ok(object([("x", pixel.x.into()), ("y", pixel.y.into())]))
    }

    /// What the document asks the reader to predict, or an empty text.
    #[wasm_bindgen(getter)]
    pub fn question(&self) -> String {
        self.lab().question().into()
    }

    /// Gives the scene a title, a question or both.
    #[wasm_bindgen(js_name = setWording)]
    pub fn set_wording(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "{ title?: string, question?: string }")]
        wording: &JsValue,
    ) -> Result<()> {
        let wording = Options::new("wording", wording)?;
        wording.allow(&["title", "question"])?;
        let title = wording
            .get("title", text)?
            .unwrap_or(self.lab().title().into());
        let question = wording
            .get("question", text)?
            .unwrap_or(self.lab().question().into());
        self.lab_mut().set_wording(&title, &question);
        Ok(())
    }
}

impl LabSimulation {
    pub(super) fn lab(&self) -> &Lab {
        self.0.player.scene()
    }

    pub(super) fn lab_mut(&mut self) -> &mut Lab {
        self.0.player.scene_mut()
    }
}

#[rustfmt::skip]
const LAWS: [&str; 8] = [
    "gravity", "restitution", "wallRestitution", "collisions", "walls", "stick", "track", "explosion",
];

/// `earlier`, with the laws in `options` put in, and those that are `null` taken out.
fn laws_in(options: &Options, earlier: Choices) -> Result<Choices> {
    fn law<T>(
        options: &Options,
        name: &str,
        read: fn(&str, &JsValue) -> Result<T>,
        earlier: Option<T>,
    ) -> Result<Option<T>> {
        match options.get(name, |_, value| Ok(value.is_null()))? {
            None => Ok(earlier),
            Some(true) => Ok(None),
            Some(false) => options.get(name, read),
        }
    }
    Ok(Choices {
        gravity: law(options, "gravity", number, earlier.gravity)?,
        restitution: law(options, "restitution", number, earlier.restitution)?,
        wall_restitution: law(
            options,
            "wallRestitution",
            number,
            earlier.wall_restitution.flatten(),
        )?
        .map(Some),
        collisions: law(options, "collisions", boolean, earlier.collisions)?,
        walls: law(options, "walls", boolean, earlier.walls)?,
        stick: law(options, "stick", boolean, earlier.stick)?,
        track: law(options, "track", boolean, earlier.track)?,
        explosion: law(options, "explosion", number, earlier.explosion)?,
    })
}
