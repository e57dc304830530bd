//! The Galaxy's document: a story, and how it is seen. Its keys are frozen.

use glam::DVec2;

use crate::limits;
use crate::physics::nbody::{OUTSTANDING_SHARE, max_heavy_mass};
use crate::physics::sort_by;
use crate::runtime::document::{Field, Fields, Record, Value};
use crate::runtime::run::Document;
use crate::runtime::{Error, Limits, Result, SEED, Table, joined};
use crate::scenes::galaxy::model::{
    Addition, Layout, Layouts, Look, MAX_RECORDED, Missile, Notes, Preset, STEP, Settings, Story,
    TILT,
};
use crate::scenes::galaxy::view::{Camera, View, ZOOM};

/// Besides those of the settings and the look.
pub const KEYS: &[&str] = &["preset", "basedOn", "seed", "view", "step", "bodies"];
const VIEW_KEYS: &[&str] = &["x", "y", "zoom", "tilt"];
const BODY_KEYS: &[&str] = &[
    "step", "x", "y", "vx", "vy", "mass", "thrown", "kind", "spin", "share",
];
/// Bodies can fly this far, and the view can follow them.
const VIEW_PLACE: Limits = limits!(-1e15, 1e15);

/// What a reader assumes, who has `count` stars already.
fn assumed(count: u32) -> Settings {
    Settings {
        count,
        ..Settings::default()
    }
}

pub fn read(fields: &Fields, count: u32, mut camera: Camera) -> Result<Document<Story>> {
    let settings = assumed(count).read(fields, ())?;
    let story = read_story(fields)?;
    let mut look = Look::usual(()).read(fields, ())?;
    let view = fields.get("view");
    let view = view.map_or(Ok(View::HOME), |view| read_view(&view, &mut look))?;
    camera.set_look(look);
    camera.show(view, story.layout().preset.extent());
    let layouts = Layouts::new(story.layout().seed);
    Ok(Document::new(story, Notes { settings, layouts }, camera))
}

fn read_story(fields: &Fields) -> Result<Story> {
    let preset = fields.choice("preset", &Preset::NAMES)?;
    let based_on = fields.choice("basedOn", &Preset::NAMES)?;
    let layout = Layout {
        preset: Preset::ALL[preset.or(based_on).unwrap_or(0)],
        seed: fields.whole("seed", SEED)?.unwrap_or(0),
        is_cleared: preset.is_none() && based_on.is_some(),
    };
    let mut additions = Vec::new();
    fields.each("bodies", MAX_RECORDED, |body| {
        let body = body.fields(BODY_KEYS)?;
        additions.push((
            body.whole("step", STEP)?.unwrap_or(0),
            Addition::read(&body)?,
        ));
        Ok(())
    })?;
    sort_by(&mut additions, |&(step, _)| step.into());
    let mut story = Story::new(layout, fields.whole("step", STEP)?.unwrap_or(0));
    for (step, addition) in additions {
        story.add(step, addition)?;
    }
    Ok(story)
}

/// Refuses bodies that no substeps could keep from flinging the stars away.
pub fn check_weight(story: &Story, settings: Settings) -> Result<()> {
    let points = || {
        story
            .additions(0)
            .filter(|(_, body)| body.form.kind != Missile::Galaxy)
    };
    let masses = || points().map(|(_, body)| body.launch.mass);
    let least = OUTSTANDING_SHARE * masses().sum::<f64>();
    let heavy: f64 = masses().filter(|&mass| mass >= least).sum();
    let most = max_heavy_mass(settings.law(), settings.dt);
    let has_stars = story.layout().stars(settings.count) > 0 || story.galaxies().count > 0;
    if heavy <= most || !has_stars {
        return Ok(());
    }
    let limit = (most as u64).to_string();
    let cause = " together, which is too much for stars to pass them: shorten dt";
    Err(Error::new(
        "galaxy-heavy",
        joined(&["the heavy bodies weigh more than ", &limit, cause]),
    )
    .with(limit))
}

pub fn check_writable(story: &Story) -> Result<()> {
    if story.additions(0).len() <= MAX_RECORDED {
        return Ok(());
    }
    let limit = MAX_RECORDED.to_string();
    let cause = " bodies were added, which is too many to save";
    Err(Error::new("save-bodies", joined(&["more than ", &limit, cause])).with(limit))
}

pub fn write(story: &Story, settings: Settings, camera: &Camera) -> Record {
    let (layout, look) = (story.layout(), camera.look());
    let body =
        |(step, body): (u32, Addition)| body.write(Record::default().unless("step", step, 0));
    let bodies =
        (story.additions(0).len() > 0).then(|| story.additions(0).map(body).collect::<Value>());
    let preset_key = if layout.is_cleared {
        "basedOn"
    } else {
        "preset"
    };
    // The tilt is written with the view.
    let untilted = Look { tilt: 0.0, ..look };
    Record::default()
        .with(preset_key, layout.preset.name())
        .with("seed", layout.seed)
        .with("count", settings.count)
        .and(settings.write(Some(assumed(settings.count)), ()))
        .and(untilted.write(Some(Look::usual(())), ()))
        .unless(
            "view",
            write_view(camera.view(), look.tilt),
            Record::default(),
        )
        .unless("step", story.steps(), 0)
        .with("bodies", bodies)
}

fn read_view(view: &Field, look: &mut Look) -> Result<View> {
    let fields = view.fields(VIEW_KEYS)?;
    look.tilt = fields.number("tilt", TILT)?.unwrap_or(look.tilt);
    Ok(View {
        centre: fields.vector(["x", "y"], VIEW_PLACE, DVec2::ZERO)?,
        zoom: fields.number("zoom", ZOOM)?.unwrap_or(1.0),
    })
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
