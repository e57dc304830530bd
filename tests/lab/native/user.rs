//! The whole scene, as a page drives it.

use glam::DVec2;
use gravity_toy::physics::Random;
use gravity_toy::physics::mechanics::{End, Link, Ramp};
use gravity_toy::runtime::document::{MAX_NAME, Value, Words};
use gravity_toy::runtime::run::{Intent, Playback, Running};
use gravity_toy::runtime::{BodyScene, Player, Result, Screen, Setting};
use gravity_toy::scenes::lab::{
    Display, Edit, Editor, Figures, Graph, GraphName, Lab, Mode, Parts, World, draw_chart,
};
use gravity_toy::view::{Mark, Recording};

pub const CANVAS: DVec2 = DVec2::new(700.0, 400.0);

pub fn screen(size: DVec2) -> Screen {
    Screen::new(size.x, size.y, 1.0).unwrap()
}

pub fn player(preset: &str, seed: u32) -> Player<Lab> {
    let mut lab = Lab::new(screen(CANVAS), seed);
    lab.preset(preset).unwrap();
    Player::new(lab, screen(CANVAS))
}

pub fn opened(document: &str) -> Player<Lab> {
    let mut player = player("empty", 1);
    player.load(document).unwrap();
    player
}

pub fn graph<'a>(player: &'a Player<Lab>, name: &str) -> Graph<'a> {
    let name = GraphName::named(name).unwrap();
    Graph::new(player.scene().measurements(), name, player.theme())
}

/// What the graph called `name` draws.
pub fn chart(player: &Player<Lab>, name: &str) -> Vec<Mark> {
    let (mut recording, theme) = (Recording::default(), player.theme());
    draw_chart(
        &graph(player, name),
        &mut recording,
        CANVAS,
        theme,
        player.strings(),
    );
    recording.0
}

pub fn marks(player: &mut Player<Lab>) -> Vec<Mark> {
    let mut recording = Recording::default();
    player.draw(&mut recording);
    recording.0
}

pub fn spawn(player: &mut Player<Lab>, position: [f64; 2], velocity: [f64; 2], mass: f64) -> u32 {
    let id = player
        .scene_mut()
        .editor()
        .spawn(position.into(), velocity.into(), mass);
    id.unwrap().unwrap()
}

pub fn choose(player: &mut Player<Lab>, change: impl FnOnce(&mut Display)) {
    change(&mut player.scene_mut().run_mut().view.display);
}

pub fn set(player: &mut Player<Lab>, key: &'static str, value: impl Into<Value>) -> Result<()> {
    player.scene_mut().set_property(Setting::new(key, value))
}

/// Changes the balls or the box as the page's controls do.
pub fn make<T>(player: &mut Player<Lab>, change: impl FnOnce(&mut Editor) -> Result<T>) -> T {
    let lab = player.scene_mut();
    lab.run_mut().intent = Some(Intent::Make);
    let outcome = change(&mut lab.editor());
    lab.run_mut().intent = None;
    outcome.unwrap()
}

pub fn named(name: &str) -> Edit {
    Edit {
        name: Some(Words::plain(name, MAX_NAME)),
        ..Edit::default()
    }
}

pub fn weighing(mass: f64) -> Edit {
    let mass = Some(mass);
    Edit::from(Figures {
        mass,
        ..Figures::default()
    })
}

/// The names of the balls in the box, in a row.
pub fn names(player: &Player<Lab>) -> String {
    let named = player.scene().measurements().named();
    named.map(|(_, label)| label.name.get("en")).collect()
}

pub fn pixel(player: &Player<Lab>, point: impl Into<DVec2>) -> DVec2 {
    player.scene().picture().viewport.to_screen(point.into())
}

pub fn press(player: &mut Player<Lab>, at: impl Into<DVec2>) {
    player.gesture(|gesture| gesture.down(1, at.into(), 0.0, false));
}

pub fn drag(player: &mut Player<Lab>, to: impl Into<DVec2>) {
    player.gesture(|gesture| gesture.moved(1, to.into(), 0.0));
}

pub fn release(player: &mut Player<Lab>, at: impl Into<DVec2>) {
    player.gesture(|gesture| gesture.up(1, at.into(), 0.0));
}

/// The oldest step of the timeline, the one shown and the newest.
pub fn span(player: &Player<Lab>) -> [u64; 3] {
    let run = player.scene().run();
    let (oldest, newest) = run.span().into_inner();
    [oldest, run.position(), newest]
}

/// The lessons that have forces or apparatus, as a pattern.
pub const MECHANICS: &str = "throw|braking|slope|spring|pendulum|whirl|ballistic";

/// The parts of `world` with one added, moved or taken away. Its ball may not be there.
pub fn other_parts(world: &World, random: &mut Random) -> Parts {
    let (mut parts, size) = (world.parts(), world.size());
    let ids = world.balls().ids();
    let [body, other] = [0; 2].map(|_| {
        *ids.get(random.seed() as usize % (ids.len() + 1))
            .unwrap_or(&0)
    });
    let [here, there] = [0; 2].map(|_| size * (0.5 + random.offset(0.5)));
    let link = Link {
        body,
        to: if other < body {
            End::Body(other)
        } else {
            End::Point(here)
        },
        length: size.y * random.between(0.05, 1.0),
        stiffness: None,
    };
    let stiffness = Some(libm::exp10(random.between(-1.0, 6.0)));
    match random.seed() % 8 {
        0 | 1 => parts.ramps.push(Ramp([here, there])),
        2 => parts.links.insert(0, Link { stiffness, ..link }),
        3 => parts.links.push(link),
        4 => parts
            .ramps
            .iter_mut()
            .take(1)
            .for_each(|ramp| ramp.0[0] = here),
        5 => parts
            .links
            .iter_mut()
            .take(1)
            .for_each(|old| old.length = link.length),
        6 => drop(parts.ramps.pop()),
        _ => drop(parts.links.pop()),
    }
    parts
}

/// A push, air drag, and a velocity as a speed and an angle.
pub fn any_load(random: &mut Random) -> Figures {
    Figures {
        drag: Some(random.between(-1.0, 1.0).max(0.0)),
        speed: Some(random.between(-5.0, 10.0).max(0.0)),
        angle: Some(random.between(-180.0, 180.0)),
        push_x: Some(random.between(-20.0, 20.0)),
        push_y: Some(random.between(-20.0, 20.0)),
        ..Figures::default()
    }
}

/// Does one random thing that stays within a timeline. What is refused is part of the test.
pub fn meddle(player: &mut Player<Lab>, random: &mut Random) {
    let size = player.screen().size;
    let mut place = || size * (0.5 + random.offset(0.55));
    let (here, there) = (place(), place());
    let ids = player.scene().world().balls().ids();
    let id = (ids.get(random.seed() as usize % ids.len().max(1))).map_or(0, |id| *id);
    match random.seed() % 12 {
        0..=2 => press(player, here),
        3 => drag(player, there),
        4..=6 => release(player, there),
        7 => drop(player.scene_mut().editor().remove(id)),
        8 => {
            let edit = Edit::from(Figures {
                vx: Some(random.between(-100.0, 100.0)),
                mass: Some(random.between(-100.0, 4000.0)),
                ..Figures::default()
            });
            drop(player.scene_mut().editor().edit(id, edit));
        }
        9 => {
            let values: [(_, Value); 4] = [
                ("gravity", random.between(-0.5, 2.0).max(0.0).into()),
                (
                    "restitution",
                    random.between(-0.2, 1.2).clamp(0.0, 1.0).into(),
                ),
                ("collisions", (!random.seed().is_multiple_of(8)).into()),
                ("stick", random.seed().is_multiple_of(8).into()),
            ];
            for (key, value) in values {
                set(player, key, value).unwrap();
            }
        }
        10 => player.resize(screen(CANVAS * (1.0 + random.offset(0.6)))),
        _ => choose(player, |display| {
            display.mode = [Mode::Drop, Mode::Fling][random.seed() as usize % 2];
            display.size = random.between(2.0, 50.0);
            display.arrows ^= true;
            display.trails = random.seed().is_multiple_of(4);
        }),
    }
}
