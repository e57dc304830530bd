//! A body and its orbit, as JavaScript gets them.

use crate::physics::orbital::{Elements, Particle};
use crate::scenes::orbits::{Energy, EnergyGraph, NamedWorld, Orbit};
use crate::view::{Colour, CssColour};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("facts.d.ts");

/// The properties of `BodyFacts`.
pub fn facts(
    world: NamedWorld,
    body: &Particle,
    orbit: Option<Orbit>,
) -> impl Iterator<Item = (&'static str, JsValue)> {
    let primary = orbit.map(|orbit| orbit.primary);
    let relative = body.relative_to(&primary.unwrap_or_default());
    let mut numbers = vec![
        ("id", Some(body.id.into())),
        ("x", Some(body.position.x)),
        ("y", Some(body.position.y)),
        ("z", Some(body.position.z + 0.0)),
        ("vx", Some(body.velocity.x)),
        ("vy", Some(body.velocity.y)),
        ("vz", Some(body.velocity.z + 0.0)),
        ("mass", Some(body.mass)),
        ("radius", Some(body.radius)),
        ("primary", primary.map(|primary| primary.id.into())),
        ("distance", primary.map(|_| relative.position.length())),
        ("speed", Some(relative.velocity.length())),
    ];
    if let Some(primary) = primary {
        let (g, distance) = (world.system().g(), relative.position.length());
        let energy = Energy::about(body, &primary, g);
        let escape_speed = (2.0 * g * (primary.mass + body.mass) / distance).sqrt();
        numbers.extend([
            ("altitude", Some(distance - primary.radius)),
            ("escapeSpeed", Some(escape_speed)),
            ("force", Some(-energy.potential / distance)),
        ]);
        numbers.extend(EnergyGraph::LINES.into_iter().zip(energy.parts().map(Some)));
    }
    if let Some(orbit) = orbit.filter(Orbit::is_meaningful) {
        let (conic, elements) = (&orbit.conic, Elements::of(&orbit.conic));
        let equator =
            (world.system().gravity().oblateness).filter(|law| law.body == orbit.primary.id);
        let flattening = equator.map_or(0.0, |law| {
            3.0 * law.j2.abs() * law.radius * law.radius / conic.offset.length_squared()
        });
        let [to_periapsis, to_apoapsis] = conic.times_to_apsides();
        numbers.extend([
            ("eccentricity", Some(elements.eccentricity)),
            ("semiMajorAxis", Some(conic.signed_semi_major_axis())),
            ("inclination", Some(elements.inclination)),
            (
                "equatorialInclination",
                equator.map(|law| conic.against(law.axes()).inclination()),
            ),
            ("node", Some(elements.node)),
            ("periapsis", Some(elements.argument_of_periapsis)),
            ("trueAnomaly", Some(elements.true_anomaly(conic))),
            ("periapsisDistance", Some(elements.periapsis_distance)),
            ("timeToPeriapsis", to_periapsis),
            ("period", conic.period()),
            ("apoapsisDistance", conic.apoapsis()),
            ("timeToApoapsis", to_apoapsis),
            ("wobble", Some(orbit.wobble() + flattening)),
        ]);
    }
    let label = world.label(body.id);
    let colour = CssColour::from(Colour::rgb(label.colour));
    let finite =
        |(key, number): (_, Option<f64>)| (key, number.filter(|number| number.is_finite()).into());
    let words = [
        ("name", label.name.as_str().into()),
        ("colour", colour.text().into()),
    ];
    words.into_iter().chain(numbers.into_iter().map(finite))
}
