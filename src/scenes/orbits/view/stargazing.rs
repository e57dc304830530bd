//! Moving the view for the sky: standing on Earth, looking round, and framing what was found.

use super::camera::PanAndZoom;
use super::looking::Looking;
use super::reference::ReferenceFrame;
use super::study::Study;
use crate::physics::direction;
use crate::physics::orbital::Particle;
use crate::runtime::{Result, Setting, Table};
use crate::scenes::orbits::sky::{Eclipse, Event, EventKind, Observer, Sky, orientation};
use crate::view::Tilt;
use crate::view::kit::Area;
use glam::{DVec2, DVec3};

/// A day side is shown from this far beside the Sun, so that neither it nor an eclipsing body is in the way.
const ASIDE: f64 = 0.3;
/// The view reaches this many radii of Earth, or of the Moon, round which the shadow's edges show.
const EARTH_RADII: f64 = 1.35;
const MOON_RADII: f64 = 2.8;
/// The degrees of sky that show the Sun or the Moon, and a planet among its stars.
const DISC_FIELD: f64 = 1.8;
const PLANET_FIELD: f64 = 60.0;
/// A tap this many pixels from a body or its name still picks it.
const REACH: f64 = 16.0;

/// The view of the sky, to change.
pub struct Stargazing<'a>(pub(crate) Looking<'a>);

impl<'a> Stargazing<'a> {
    pub(crate) fn of(view: &'a mut Looking) -> Self {
        let Looking { run, lookout } = view;
        Self(Looking { run, lookout })
    }

    /// Stands at this place, or nowhere. The reader's own place is forgotten.
    pub fn stand_at(&mut self, observer: Option<Observer>) {
        // A gaze that came from following a body would give that place away, now that it is saved.
        if self.0.sight().own_place().is_some() {
            let gaze = &mut self.0.run.view.gaze;
            (gaze.azimuth, gaze.altitude) = (gaze.azimuth.round(), gaze.altitude.round());
        }
        (self.0.run.view.observer, self.0.lookout.own_place) = (observer, None);
        self.0.lookout.is_picking_place = false;
    }

    /// Sets the place for scenes that name none, which is never saved.
    pub fn set_own_place(&mut self, place: Option<Observer>) {
        self.0.lookout.own_place = place;
    }

    /// Has the next tap on Earth choose the observer, and shows Earth for that.
    pub fn pick_place(&mut self, is_on: bool) {
        self.0.lookout.is_picking_place = is_on && self.show_globe().is_some();
    }

    /// Glides to Earth: to the Moon's shadow if that is on it, or else to the observer or the day side.
    pub fn show_globe(&mut self) -> Option<()> {
        let sight = self.0.sight();
        let (sky, system) = (Sky::of(sight.world)?, sight.system);
        let earth = system.particle(sky.earth)?;
        match Eclipse::under_way(sky, system).filter(|eclipse| eclipse.is_solar) {
            Some(eclipse) => self.show_shadow(&eclipse, &earth),
            None => {
                let sun = system.particle(sky.sun)?.position - earth.position;
                let day = sun.normalize_or_zero() + DVec3::Z * ASIDE;
                let here = sight
                    .observer()
                    .map(|place| place.on(&earth, system.time()).axes.z_axis);
                self.show_from(
                    here.unwrap_or(day),
                    earth.id,
                    EARTH_RADII * earth.radius,
                    None,
                );
            }
        }
        Some(())
    }

    /// Frames `event`: from the ground if it can be seen there, and otherwise from space.
    pub(crate) fn show(&mut self, event: &Event, sky: Option<Sky>) {
        let [body, other] = event.bodies;
        let relative = body.relative_to(&other);
        let distance = relative.position.length();
        match (event.kind, event.eclipse, event.seen_at) {
            (_, Some(eclipse), None) => {
                self.show_shadow(&eclipse, if eclipse.is_solar { &other } else { &body })
            }
            (_, Some(eclipse), _) => {
                let sun = sky.map(|sky| sky.sun).filter(|_| eclipse.is_solar);
                self.look_up_at(sun.unwrap_or(body.id), DISC_FIELD);
            }
            (EventKind::Transit, ..) => self.look_up_at(other.id, 0.5 * DISC_FIELD),
            (EventKind::Conjunction, ..) => {
                self.look_up_at(body.id, (5.0 * event.gap.unwrap_or(0.0)).clamp(0.5, 120.0));
            }
            (EventKind::Opposition, _, Some(_)) => self.look_up_at(body.id, PLANET_FIELD),
            (EventKind::Opposition, ..) => {
                self.show_from(DVec3::Z, other.id, 1.3 * distance, Some(body.id))
            }
            _ => {
                let pole = relative.position.cross(relative.velocity);
                let reach = (1.7 * distance).max(3.0 * other.radius);
                self.show_from(pole * 1f64.copysign(pole.z), other.id, reach, Some(body.id));
            }
        }
    }

    /// Turns the view by so many `degrees` to the right and upwards. A body that was followed stays the
    /// chosen one.
    pub fn turn(&mut self, degrees: DVec2) {
        self.let_go();
        self.0.run.view.gaze = self.0.run.view.gaze.turned(degrees);
    }

    /// Slides the sky by `pixels`.
    pub(crate) fn drag(&mut self, pixels: DVec2) {
        self.let_go();
        let gaze = self.0.run.view.gaze;
        let degrees = pixels * (gaze.field / self.0.lookout.size.min_element());
        let narrowing = direction(gaze.altitude.to_radians()).x.max(0.3);
        self.turn(DVec2::new(-degrees.x / narrowing, degrees.y));
    }

    /// Zooming keeps a followed body in the middle, even if the fingers wander.
    pub(crate) fn pan_and_zoom(&mut self, gesture: PanAndZoom) {
        let (is_following, before) = (self.0.sight().watched().is_some(), self.0.run.view.gaze);
        self.0.run.view.gaze = before.zoomed(gesture.factor);
        let factor = before.field / self.0.run.view.gaze.field;
        if !is_following || gesture.factor == 1.0 {
            self.drag(gesture.shift + (gesture.about - 0.5 * self.0.lookout.size) * (1.0 - factor));
        }
    }

    /// Follows the body that was drawn at `pixel`, or lets go.
    pub(crate) fn tap(&mut self, pixel: DVec2) {
        let miss = |area: &Area| ((pixel - area.middle).abs() - area.half).max_element();
        let drawn = self.0.lookout.names.borrow().clone();
        let near = drawn.iter().filter(|(area, _)| miss(area) < REACH);
        // Of a disc and what lies on it, the smaller.
        let rank = |area: &Area| miss(area).max(0.0) + 0.01 * area.half.y.min(2.0 * REACH) * REACH;
        match near.min_by(|a, b| rank(&a.0).total_cmp(&rank(&b.0))) {
            Some(&(_, id)) => self.0.follow(id),
            None => {
                self.let_go();
                self.0.select(None);
            }
        }
    }

    /// Stands on the spot of Earth's globe at `pixel`, to a tenth of a degree. A miss does nothing.
    pub(crate) fn pick_place_at(&mut self, pixel: DVec2) -> Option<()> {
        let sight = self.0.sight();
        let earth = sight.system.particle(Sky::of(sight.world)?.earth)?;
        let view = sight.lookout.glide.apply(&sight.projection());
        let across = view.across(pixel - view.project(earth.position).truncate()) / earth.radius;
        let height = Some(1.0 - across.length_squared())
            .filter(|square| *square >= 0.0)?
            .sqrt();
        let up =
            orientation(sight.system.time()).transpose() * (across + view.rotation.row(2) * height);
        let [latitude, longitude] = [(up.z, up.truncate().length()), (up.y, up.x)]
            .map(|(y, x)| (10.0 * libm::atan2(y, x).to_degrees()).round() / 10.0);
        self.stand_at(Some(Observer {
            latitude,
            longitude,
            height: 0.0,
        }));
        let fields = [("latitude", latitude), ("longitude", longitude)];
        self.0.run.events.push("place", &fields);
        Some(())
    }

    /// Changes a property of the gaze. Giving it a direction lets go of the body that it followed.
    pub(crate) fn set(&mut self, setting: &Setting) -> Result<()> {
        let before = self.0.run.view.gaze;
        before.with(setting, ())?;
        if matches!(setting.key, "azimuth" | "altitude") {
            self.let_go();
        }
        let gaze = self.0.run.view.gaze.with(setting, ())?;
        self.0.run.view.gaze = gaze;
        // The view of Earth's globe would lie inside the Sun.
        if let Some(body) = self
            .0
            .sight()
            .followed()
            .filter(|_| before.is_up && !gaze.is_up)
        {
            let lens = &mut self.0.run.view.lens;
            lens.radius = lens.radius.max(EARTH_RADII * body.radius);
        }
        Ok(())
    }

    /// Stops following, and keeps facing the same way. Whoever follows nothing moves with Earth.
    fn let_go(&mut self) -> Option<()> {
        let sight = self.0.sight();
        let (chosen, gaze) = (sight.watched().and(sight.selected())?, sight.dome()?.gaze);
        self.0.follow(Sky::of(sight.world)?.earth);
        self.0.select(Some(chosen));
        self.0.run.view.gaze = gaze;
        Some(())
    }

    fn look_up_at(&mut self, id: u32, field: f64) {
        self.0.follow(id);
        let camera = &mut self.0.run.view;
        (camera.gaze.is_up, camera.gaze.field, camera.study.frame) =
            (true, field, ReferenceFrame::Still);
    }

    fn show_shadow(&mut self, eclipse: &Eclipse, body: &Particle) {
        let radii = if eclipse.is_solar {
            EARTH_RADII
        } else {
            MOON_RADII
        };
        let side = DVec3::Z * ASIDE.copysign(eclipse.shadow.miss.z) - eclipse.shadow.direction;
        self.show_from(side, body.id, (radii * body.radius).max(1.0), None);
    }

    fn show_from(&mut self, side: DVec3, id: u32, radius: f64, selected: Option<u32>) {
        let mut camera = self.0.following(id);
        camera.lens = camera.lens.turned(Tilt::from_side(side));
        camera.lens.radius = radius.clamp(1e-40, 1e40);
        camera.gaze.is_up = false;
        camera.study = Study {
            selected,
            ..Study::default()
        };
        self.0.glide_over(camera);
    }
}
