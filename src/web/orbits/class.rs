//! The class itself, and what all its methods need.

use super::graph_canvas::GraphCanvas;
use crate::physics::orbital::Particle;
use crate::runtime::{Player, Result};
use crate::scenes::orbits::sky::Sky;
use crate::scenes::orbits::{Goal, NamedWorld, Orbits};
use crate::web::{Host, apply_options, number, object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("class.d.ts");

/// The class of Orbits is `Simulation` in `gravity-toy/orbits`. It counts in metres, kilograms and
/// seconds, with y pointing up.
///
/// ```js
/// import init, { Simulation } from "gravity-toy/orbits";
///
/// await init();
/// const sim = new Simulation(null);
/// sim.goToDate("2026-01-01");
/// const eclipse = sim.findEclipse({ of: "sun" });
/// console.log(eclipse.date.toISOString().slice(0, 10)); // 2026-02-17
///
/// sim.addFromCatalogue("Apophis");
/// sim.goToDate("2029-04-13T21:45Z");
/// console.log(Math.round(sim.describe("Apophis").distance / 1e6)); // 38
///
/// sim.preset("hohmann");
/// sim.burn("Probe", { prograde: 2425.8 });
/// sim.advance(sim.describe("Probe").timeToApoapsis);
/// sim.planBurn("Probe", { prograde: 1466.8 });
/// console.log(sim.plannedBurn.eccentricity.toFixed(3)); // 0.000
/// ```
#[wasm_bindgen]
pub struct OrbitsSimulation(pub(super) Host<Orbits>, pub(super) Option<GraphCanvas>);

crate::run_methods!(OrbitsSimulation, Orbits);
crate::notation_methods!(OrbitsSimulation, |orbits| orbits.world().unit_system());

#[wasm_bindgen]
impl OrbitsSimulation {
    /// Makes the `solar-system` preset, at noon TT on 1 January 2000.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Surface")] canvas: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "CommonOptions & Properties")]
        options: &JsValue,
    ) -> Result<Self> {
        Host::new(
            canvas,
            options,
            &Orbits::property_keys(),
            |screen, _, options| {
                let mut scene = Orbits::new(screen);
                scene.files_mut().set_clock(js_sys::Date::now);
                apply_options(scene, options)
            },
        )
        .map(|host| Self(host, None))
    }

    /// The scene's gravitational constant.
    #[wasm_bindgen(getter = G)]
    pub fn g(&self) -> f64 {
        self.world().system().g()
    }

    /// What the scene's document asks the reader to bring about, if anything.
    #[wasm_bindgen(getter, unchecked_return_type = "Goal | undefined")]
    pub fn goal(&self) -> JsValue {
        let described = self.world().goal().map(|goal| {
            object([
                ("body", goal.body.into()),
                (Goal::verb(goal.is_escape), goal.target.into()),
                ("distance", goal.distance.into()),
                ("speed", goal.speed.into()),
                ("reached", goal.is_reached.into()),
                ("spent", goal.spent.into()),
            ])
        });
        described.into()
    }

    /// Returns the scales of the scene, for controls to start from.
    #[wasm_bindgen(unchecked_return_type = "SceneScales")]
    pub fn scales(&self) -> JsValue {
        let (scales, sky) = (*self.world().scales(), Sky::of(self.world()));
        object([
            ("radius", scales.view_radius.into()),
            ("warp", scales.warp.into()),
            ("mass", scales.mass.into()),
            ("dated", scales.is_dated.into()),
            ("eclipses", sky.is_some_and(|sky| sky.moon.is_some()).into()),
            ("earth", sky.map(|sky| sky.earth).into()),
            ("sky", self.world().is_sky().into()),
            ("si", self.world().is_si().into()),
        ])
    }
}

impl OrbitsSimulation {
    pub(super) fn scene(&self) -> &Orbits {
        self.0.player.scene()
    }

    pub(super) fn scene_mut(&mut self) -> &mut Orbits {
        self.0.player.scene_mut()
    }

    pub(super) fn player(&self) -> &Player<Orbits> {
        &self.0.player
    }

    pub(super) fn player_mut(&mut self) -> &mut Player<Orbits> {
        &mut self.0.player
    }

    pub(super) fn world(&self) -> NamedWorld<'_> {
        self.scene().world()
    }

    /// The body that `key`, an id or a name, stands for.
    pub(super) fn particle(&self, key: &JsValue) -> Result<Particle> {
        let id = match key.as_string() {
            Some(name) => self.world().id_of(&name),
            None => (key.as_f64())
                .and_then(|id| Some(id as u32).filter(|&whole| f64::from(whole) == id)),
        };
        self.world().body(id.unwrap_or(u32::MAX))
    }

    /// The same for its id, where `null` and `undefined` stand for none.
    pub(super) fn optional_id(&self, key: &JsValue) -> Result<Option<u32>> {
        let id = || self.particle(key).map(|particle| particle.id);
        (!key.is_null() && !key.is_undefined()).then(id).transpose()
    }
}

/// The argument `name`, which must be a finite number or left out.
pub(super) fn optional_number(name: &str, value: &JsValue) -> Result<Option<f64>> {
    let is_given = !value.is_undefined() && !value.is_null();
    is_given.then(|| number(name, value)).transpose()
}
