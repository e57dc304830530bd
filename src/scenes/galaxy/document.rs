//! The Galaxy's document: a story, and how it is seen. Its keys are frozen.

use glam::DVec2;

use super::camera::{TILT, View, ZOOM};
use super::presets::Preset;
use super::settings::{COUNT, DT, G, SOFTENING, Settings};
use super::story::{Addition, COORDINATE, MASS, MAX_RECORDED, Recipe, Story};
use crate::limits;
use crate::physics::sort_by;
use crate::raster::starlight::Colouring;
use crate::runtime::document::{Field, Fields, MAX_TITLE, Record, Value};
use crate::runtime::{Launch, Limits, Result, SEED};

pub const KEYS: &[&str] = &[
    "title",
    "preset",
    "basedOn",
    "seed",
    "count",
    "G",
    "softening",
    "dt",
    "colour",
    "view",
    "step",
    "bodies",
];
const VIEW_KEYS: &[&str] = &["x", "y", "zoom", "tilt"];
const BODY_KEYS: &[&str] = &["step", "x", "y", "vx", "vy", "mass", "thrown"];
const STEP: Limits = limits!(0, 4e9);
/// Bodies can fly this far, and the view can follow them.
const VIEW_PLACE: Limits = limits!(-1e15, 1e15);

/// A checked document.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub(super) story: Story,
    pub(super) view: View,
    pub(super) tilt: f64,
    pub(super) colouring: Colouring,
}

impl Document {
    /// Without a `count` it has `usual_count` stars.
    pub(super) fn read(fields: &Fields, usual_count: u32) -> Result<Self> {
        let usual = Settings::default();
        let settings = Settings {
            g: fields.number("G", G)?.unwrap_or(usual.g),
            softening: fields
                .number("softening", SOFTENING)?
                .unwrap_or(usual.softening),
            dt: fields.number("dt", DT)?.unwrap_or(usual.dt),
            count: fields.whole("count", COUNT)?.unwrap_or(usual_count),
        };
        let preset = fields.choice("preset", &Preset::NAMES)?;
        let based_on = fields.choice("basedOn", &Preset::NAMES)?;
        let recipe = Recipe {
            settings,
            preset: Preset::ALL[preset.or(based_on).unwrap_or(0)],
            seed: fields.whole("seed", SEED)?.unwrap_or(0),
            is_cleared: preset.is_none() && based_on.is_some(),
        };
        let mut additions = Vec::new();
        fields.each("bodies", MAX_RECORDED, |body| {
            read_body(body).map(|body| additions.push(body))
        })?;
        sort_by(&mut additions, |addition| addition.step as f64);
        let (view, tilt) = fields
            .get("view")
            .map_or(Ok((View::HOME, 0.0)), |view| read_view(&view))?;
        Ok(Self {
            story: Story {
                title: fields.label("title", MAX_TITLE)?,
                recipe,
                additions: additions.into(),
                step: fields.whole("step", STEP)?.unwrap_or(0),
            },
            view,
            tilt,
            colouring: Colouring::ALL[fields.choice("colour", &Colouring::NAMES)?.unwrap_or(0)],
        })
    }

    pub(super) fn write(&self) -> Record {
        let Story {
            title,
            recipe,
            additions,
            step,
        } = &self.story;
        let (settings, usual) = (recipe.settings, Settings::default());
        let bodies =
            (!additions.is_empty()).then(|| additions.iter().map(write_body).collect::<Value>());
        Record::default()
            .unless("title", title.as_str(), "")
            .with(
                if recipe.is_cleared {
                    "basedOn"
                } else {
                    "preset"
                },
                recipe.preset.name(),
            )
            .with("seed", recipe.seed)
            .with("count", settings.count)
            .unless("G", settings.g, usual.g)
            .unless("softening", settings.softening, usual.softening)
            .unless("dt", settings.dt, usual.dt)
            .unless("colour", self.colouring.name(), Colouring::default().name())
            .unless("view", write_view(self.view, self.tilt), Record::default())
            .unless("step", *step, 0)
            .with("bodies", bodies)
    }
}

fn read_body(body: &Field) -> Result<Addition> {
    let fields = body.fields(BODY_KEYS)?;
    Ok(Addition {
        step: fields.whole("step", STEP)?.unwrap_or(0),
        launch: Launch {
            position: fields.vector(["x", "y"], COORDINATE, DVec2::ZERO)?,
            velocity: fields.vector(["vx", "vy"], COORDINATE, DVec2::ZERO)?,
            mass: fields.need("mass")?.number(MASS)?,
        },
        is_thrown: fields.flag("thrown")?.unwrap_or(false),
    })
}

fn write_body(addition: &Addition) -> Record {
    let Launch {
        position,
        velocity,
        mass,
    } = addition.launch;
    (Record::default().unless("step", addition.step, 0))
        .with_vector(["x", "y"], position)
        .unless("vx", velocity.x, 0.0)
        .unless("vy", velocity.y, 0.0)
        .with("mass", mass)
        .unless("thrown", addition.is_thrown, false)
}

fn read_view(view: &Field) -> Result<(View, f64)> {
    let fields = view.fields(VIEW_KEYS)?;
    let view = View {
        centre: fields.vector(["x", "y"], VIEW_PLACE, DVec2::ZERO)?,
        zoom: fields.number("zoom", ZOOM)?.unwrap_or(1.0),
    };
    Ok((view, fields.number("tilt", TILT)?.unwrap_or(0.0)))
}

/// With five digits of the zoom, and the place to a thousandth of a unit at the preset's own scale.
fn write_view(view: View, tilt: f64) -> Record {
    let rounded = |number: f64, decimals: f64| {
        let factor = libm::pow(10.0, decimals);
        (number * factor).round() / factor
    };
    let zoom = view.zoom.clamp(ZOOM.min, ZOOM.max);
    let zoom = rounded(zoom, 4.0 - libm::log10(zoom).floor()).clamp(ZOOM.min, ZOOM.max);
    let decimals = 3.0 + libm::log10(zoom).floor().max(0.0);
    let place = |along: f64| rounded(along, decimals).clamp(VIEW_PLACE.min, VIEW_PLACE.max);
    Record::default()
        .unless("x", place(view.centre.x), 0.0)
        .unless("y", place(view.centre.y), 0.0)
        .unless("zoom", zoom, 1.0)
        .unless("tilt", tilt, 0.0)
}
