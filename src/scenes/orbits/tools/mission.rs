//! Opening a table: going to its dates, and showing its whole flight at a pace that suits it.

use super::traveller::Traveller;
use crate::physics::orbital::{Ephemeris, Follower};
use crate::runtime::run::{Change, Model, Playback};
use crate::runtime::{Deadline, Result, Setting};
use crate::scenes::orbits::model::solar::{self, DAY};
use crate::scenes::orbits::model::{Action, Ending, Newcomer};
use crate::scenes::orbits::view::{Camera, Looking};
use glam::DVec3;

/// The view reaches this many times as far as the flight.
const MARGIN: f64 = 1.3;
/// A flight near a planet is played at one of these warps, and takes so many seconds at least.
const WARPS: [f64; 6] = [60.0, 600.0, 3600.0, 10_800.0, 28_800.0, DAY];
const SECONDS_A_FLIGHT: f64 = 30.0;

/// The one follower among `newcomers`, if there is just one.
pub fn only_follower(newcomers: &[Newcomer]) -> Option<Follower> {
    let mut followers = newcomers.iter().filter_map(Newcomer::follower);
    followers.next().filter(|_| followers.next().is_none())
}

/// Adds `newcomers` that have tables at `date`, or else now, and begins the run anew there.
pub fn join(view: &mut Looking, newcomers: Vec<Newcomer>, date: Option<f64>) -> Result<()> {
    let (follower, run) = (only_follower(&newcomers), &mut *view.run);
    let to = date.or(run.model().journey().map(|journey| journey.destination()));
    Traveller::new(run).give_way();
    run.apply(Change::SetUp(Action::Travel {
        to,
        newcomers: newcomers.into(),
        ending: Ending::Opening,
    }))?;
    run.catch_up(&Deadline::NONE);
    show(view, follower)
}

/// Selects the `follower` that has just been opened, and looks at its flight from its centre.
pub fn show(view: &mut Looking, follower: Option<Follower>) -> Result<()> {
    if let Some(Follower { body, ephemeris }) = follower {
        let name = |id| view.sight().world.label(id).name.clone();
        let is_near_planet = ephemeris.centre.is_some_and(|id| name(id) != solar::SUN);
        let warp = Setting::new(
            "warp",
            if is_near_planet {
                warp_for(&ephemeris)
            } else {
                DAY
            },
        );
        view.run.amend(Change::Make(Action::Set(warp)))?;
        let places = ephemeris.rows.iter().map(|row| row.position);
        let low = places.clone().fold(DVec3::ZERO, DVec3::min);
        let middle = low.midpoint(places.clone().fold(DVec3::ZERO, DVec3::max));
        let reach = places.fold(middle.length(), |reach, at| reach.max(at.distance(middle)));
        let mut camera = Camera::home(view.run.model().scales());
        (camera.follows, camera.offset) = (ephemeris.centre, middle);
        (camera.lens.radius, camera.study.selected) = ((MARGIN * reach).max(1.0), Some(body.id));
        view.run.claim_view();
        view.glide_over(camera);
    }
    // Otherwise a save would hold the tables once more, in its log.
    let start = view.run.model().as_start();
    view.run.amend(Change::Restart(start))
}

/// The fastest warp at which the flight lasts, and its slowest stretch takes a second for a radian.
fn warp_for(ephemeris: &Ephemeris) -> f64 {
    let [first, last] = ephemeris.span();
    let rows = ephemeris.rows.iter();
    let radian = rows.fold(0.0, |most: f64, row| {
        most.max(row.position.length() / row.velocity.length())
    });
    let most = radian.min((last - first) / SECONDS_A_FLIGHT);
    (WARPS.into_iter().rfind(|&warp| warp <= most)).unwrap_or(WARPS[0])
}
