//! The layout of version 1 saves. It is frozen: people's links depend on it.

use crate::runtime::document::{Record, Value};
use crate::runtime::save::from_bytes;
use serde::Deserialize;

#[derive(Deserialize)]
struct Save {
    paused: bool,
    owed: f64,
    preset: String,
    _layouts: (u32, [u64; 4]),
    _pinned_laws: (Option<f64>, Option<f64>, Option<bool>),
    mode: u32,
    size: f64,
    arrows: bool,
    trails: bool,
    fade: f64,
    speed: f64,
    selected: Option<u32>,
    box_size: [f64; 2],
    gravity: f64,
    restitution: f64,
    collisions: bool,
    /// `x, y, vx, vy, mass, radius`.
    bodies: Vec<[f64; 6]>,
    _solver: (Vec<bool>, Vec<Support>, u8),
    ids: Vec<u32>,
    _next_id: u32,
    _total_mass: f64,
    /// `initial, added, lost`.
    energy: [f64; 3],
    frame: u32,
}

type Support = (u32, u32, f64, f64, u8);

pub fn upgrade(bytes: &[u8]) -> Option<Record> {
    let save: Save = from_bytes(bytes).filter(|save: &Save| save.ids.len() == save.bodies.len())?;
    let bodies = save.bodies.iter().zip(&save.ids).map(|(numbers, &id)| {
        Record::of_numbers(&["x", "y", "vx", "vy", "mass"], numbers).with("id", id)
    });
    let moment = Record::default()
        .with("basedOn", save.preset)
        .with(
            "box",
            Record::of_numbers(&["width", "height"], &save.box_size),
        )
        .with("gravity", save.gravity)
        .with("restitution", save.restitution)
        .with("collisions", save.collisions)
        .with("walls", true)
        .with("stick", false)
        .with("track", false)
        .with("mode", *["drop", "fling"].get(save.mode as usize)?)
        .with("size", save.size)
        .with("arrows", save.arrows)
        .with("trails", save.trails)
        .with("fade", save.fade)
        .with("speed", save.speed)
        .with("selected", save.selected)
        .with("frame", save.frame)
        .with(
            "energy",
            Record::of_numbers(&["initial", "added", "lost"], &save.energy),
        )
        .with("bodies", bodies.collect::<Value>());
    let contents = Record::default().with("moment", moment);
    Some(contents.with("paused", save.paused).with("owed", save.owed))
}
