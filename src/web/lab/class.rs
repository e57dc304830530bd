//! The class itself: its constructor, its pinned laws, its units and its box.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::charts::Chart;
use crate::runtime::run::Running;
use crate::runtime::{Limits, Result, Table};
use crate::scenes::lab::{Editor, Lab, Laws, Settings};
use crate::view::kit::Dimension;
use crate::web::{Host, Options, apply_options, boolean, object, setting, to_script, vector};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("class.d.ts");
#[wasm_bindgen(typescript_custom_section)]
const DOCUMENT: &str = include_str!("document.d.ts");

/// The Lab's class is `Simulation` in `gravity-toy/lab`. It counts in pixels and frames from the
/// top left, or in SI units from the bottom left. Its members call a ball a circle.
///
/// ```js
/// import init, { Simulation } from "gravity-toy/lab";
///
/// await init();
/// const sim = new Simulation(null);
/// sim.load('{ "units": "si", "track": true, "restitution": 0.5 }');
/// const cart = sim.addCircle({ mass: 2, x: 1, vx: 3 });
/// sim.addCircle({ mass: 1, x: 3 });
/// sim.step(60);
/// console.log(sim.circle(cart).vx); // 1.5
/// console.log(sim.totals().lost); // 2.25
/// ```
#[wasm_bindgen]
pub struct LabSimulation(pub(super) Host<Lab>, pub(super) Vec<Chart>);

crate::run_methods!(LabSimulation, Lab);
crate::notation_methods!(LabSimulation, |lab| lab.world().units().system);

#[wasm_bindgen]
impl LabSimulation {
    /// Makes an empty box, which counts in pixels.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Surface")] canvas: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "LabOptions")] options: &JsValue,
    ) -> Result<Self> {
        let host = Host::new(
            canvas,
            options,
            &Settings::keys(),
            |screen, seed, options| apply_options(Lab::new(screen, seed), options),
        )?;
        Ok(Self(host, Vec::new()))
    }

    /// Sets these laws now, and lets them outrank those of every later preset, as the constructor's
    /// do. `null` lets one go again.
    pub fn pin(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "{ [K in keyof LabLaws]: LabLaws[K] | null }")] laws: &JsValue,
    ) -> Result<()> {
        let laws = Options::new("laws", laws)?;
        laws.allow(Laws::KEYS)?;
        let given = (laws.0.iter()).map(|(key, value)| setting(self.lab(), key, value));
        let given = given.collect::<Result<Vec<_>>>()?;
        self.lab_mut().pin(&given)
    }

    /// Returns what the properties are until they are set, which is what the present preset or
    /// lesson gives them.
    #[wasm_bindgen(unchecked_return_type = "Record<string, number | boolean | string | null>")]
    pub fn defaults(&self) -> JsValue {
        let properties = self.lab().properties();
        object((properties.iter()).map(|property| (property.key, to_script(&property.usual))))
    }

    /// The units of the scene, which its document or preset chose.
    #[wasm_bindgen(getter, unchecked_return_type = "'pixels' | 'si'")]
    pub fn units(&self) -> String {
        self.lab().world().units().name.into()
    }

    /// Returns the symbols and the limits of the units of the scene.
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
        self.lab().run().notes().is_edited
    }

    /// Whether the moment shown is past the `duration`, or all circles have left the box.
    #[wasm_bindgen(getter)]
    pub fn ended(&self) -> bool {
        self.lab().is_over()
    }

    /// Whether the scene is in SI, and more acts in it than collisions.
    #[wasm_bindgen(getter = hasForces)]
    pub fn has_forces(&self) -> bool {
        let world = self.lab().world();
        world.units().is_si && (world.area().arena().gravity > 0.0 || !world.is_plain())
    }

    /// Begins or ends a group of actions that are undone as one.
    #[wasm_bindgen(js_name = groupActions)]
    pub fn group_actions(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] on: &JsValue,
    ) -> Result<()> {
        self.lab_mut().run_mut().set_grouping(boolean("on", on)?);
        Ok(())
    }

    /// Returns the size of the box.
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
        self.lab().run().notes().origin.owns_box
    }

    /// Gives the box a size of its own, so that it no longer follows the canvas.
    #[wasm_bindgen(js_name = setBox)]
    pub fn set_box(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
    ) -> Result<()> {
        self.editor()
            .set_box(vector(["width", "height"], width, height)?)
    }

    /// Returns where a point of the box is on the canvas, in CSS pixels.
    #[wasm_bindgen(js_name = toScreen, unchecked_return_type = "{ x: number, y: number }")]
    pub fn to_screen(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
    ) -> Result<JsValue> {
        let pixel = self
            .lab()
            .picture()
            .viewport
            .to_screen(vector(["x", "y"], x, y)?);
        Ok(object([("x", pixel.x.into()), ("y", pixel.y.into())]))
    }
}

impl LabSimulation {
    pub(super) fn lab(&self) -> &Lab {
        self.0.player.scene()
    }

    pub(super) fn lab_mut(&mut self) -> &mut Lab {
        self.0.player.scene_mut()
    }

    pub(super) fn editor(&mut self) -> Editor<'_> {
        self.lab_mut().editor()
    }
}
