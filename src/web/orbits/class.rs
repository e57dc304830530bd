//! The class itself, and what all its methods need.

use super::graph_canvas::GraphCanvas;
use crate::physics::orbital::Particle;
use crate::runtime::{Player, Result};
use crate::scenes::orbits::sky::Sky;
use crate::scenes::orbits::{Goal, NamedWorld, Orbits};
use crate::web::{Host, apply_options, number, object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A body's id, or its name in any case. */
export type BodyKey = number | string;
/** A body in a document: by its state, by its elements about another, or from the catalogue. */
export interface DocumentBody {
  id?: number;
  name?: Words;
  /** Any CSS colour. */
  colour?: string;
  mass?: number;
  radius?: number;
  x?: number;
  y?: number;
  z?: number;
  vx?: number;
  vy?: number;
  vz?: number;
  /** The earlier body that its state or its elements are measured from. */
  orbits?: BodyKey;
  /** The semi-major axis, or else `q`, the periapsis distance. */
  a?: number;
  q?: number;
  e?: number;
  /** In degrees, as are the next three. */
  i?: number;
  node?: number;
  periapsis?: number;
  meanAnomaly?: number;
  /** In place of `meanAnomaly`: the degrees, or else the seconds, since the periapsis. */
  trueAnomaly?: number;
  sincePeriapsis?: number;
  /** What the angles are measured against. Default: `xy`. */
  plane?: "xy" | "equator";
  /** When its state or elements hold, if not at the scene's date. */
  epoch?: string | number;
  catalogue?: string;
  /** Saves write this: the table that it follows, in base64. */
  ephemeris?: string;
  /** The body that the rows of that table are measured from. */
  ephemerisCentre?: BodyKey;
  /** The planet of the solar system whose mass already includes this moon's, and is to give it up. */
  partOf?: BodyKey;
}
/** What the reader is to bring about: `body` either `meets` another, or `leaves` it for good. */
export interface Goal<Body = number> {
  body: Body;
  /** It is to come within `distance` of this body. */
  meets?: Body;
  /** It is to get further than `distance` from this body, with at least the escape speed. */
  leaves?: Body;
  distance: number;
  /** How much their velocities may differ when they meet. */
  speed?: number;
  reached: boolean;
  /** The Δv of the body's burns until it was reached. */
  spent: number;
}
/** What `load` takes and `document` gives, once parsed. */
export interface SceneDocument extends Properties, DocumentBrief {
  scene?: "orbits";
  version?: number;
  goal?: Omit<Goal<BodyKey>, "reached" | "spent"> & { reached?: boolean; spent?: number };
  /** Begins with this preset's bodies. Without it, `G` and `bodies` are needed. */
  preset?: string;
  /** The bodies of that preset that leave once it is at its date, and the document's own have joined. */
  without?: BodyKey[];
  /** What `presetName` gives. */
  basedOn?: string;
  G?: number;
  relativity?: { body: BodyKey; c: number };
  oblateness?: { body: BodyKey; j2: number; radius: number; pole?: { x?: number; y?: number; z?: number } };
  /** Pulls `moon` forwards round the z axis, and towards the xy plane, with these parts of the attraction of `body`. */
  tide?: { body: BodyKey; moon: BodyKey; lead: number; level?: number };
  /** ISO 8601, or `now`. */
  date?: string;
  /** In seconds, in place of `date`. They count from J2000 if it is `dated`. */
  time?: number;
  dated?: boolean;
  /** A time that the whole scene goes to once it is open. */
  goTo?: number;
  follow?: BodyKey;
  centre?: { x?: number; y?: number; z?: number };
  observer?: Observer;
  select?: BodyKey;
  /** The second body: the card gives the distance to it, and a forecast the closest approach. */
  target?: BodyKey;
  /** The figures that the card gives of the selected body. */
  card?: Figure[];
  show?: Overlay[];
  /** The body that paths are seen from, or the primary and the body that the view turns with. */
  frame?: BodyKey | [BodyKey, BodyKey];
  scales?: { x?: number; y?: number; z?: number; radius: number; warp: number; mass: number };
  bodies?: DocumentBody[];
}
/** The scales of a scene, fixed when it loads. */
export interface SceneScales {
  /** The half-width of the first view. */
  radius: number;
  /** A watchable warp. */
  warp: number;
  /** The largest mass. */
  mass: number;
  /** Whether `time` counts from J2000. */
  dated: boolean;
  /** Whether it is the true sky, in which eclipses can be found. */
  eclipses: boolean;
  /** The id of Earth, if an observer can stand on it. */
  earth?: number;
  /** Whether bodies of the solar system can join it. */
  sky: boolean;
  /** Whether G is nature's, so that the units are metres, kilograms and seconds. */
  si: boolean;
}
"#;

/// The solar system and other gravitating bodies, in metres, kilograms and seconds, with y up.
#[wasm_bindgen]
pub struct OrbitsSimulation(pub(super) Host<Orbits>, pub(super) Option<GraphCanvas>);

crate::run_methods!(OrbitsSimulation, Orbits);
crate::notation_methods!(OrbitsSimulation, |orbits| orbits.world().unit_system());

#[wasm_bindgen]
impl OrbitsSimulation {
    /// The `solar-system` preset, at noon TT on 1 January 2000.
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

    /// The scales of the scene, for controls to start from.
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
