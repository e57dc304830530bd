//! What acts on the circles in a box, beside gravity and each other. All of it is in SI, with y up.

use glam::DVec2;

use crate::Body;

/// A fixed straight segment, which stops circles from either side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ramp(pub [DVec2; 2]);

impl Ramp {
    /// How far along it `point` lies: 0 beside the first end, and 1 beside the second.
    pub fn share(&self, point: DVec2) -> f64 {
        let [from, to] = self.0;
        (point - from).dot(to - from) / from.distance_squared(to)
    }

    /// Its point that is nearest to `point`.
    pub fn nearest(&self, point: DVec2) -> DVec2 {
        self.0[0].lerp(self.0[1], self.share(point).clamp(0.0, 1.0))
    }

    /// The direction at right angles to it that does not point down.
    pub fn upwards(&self) -> DVec2 {
        let normal = (self.0[1] - self.0[0]).perp().normalize();
        if normal.y < 0.0 { -normal } else { normal }
    }

    /// The direction from it towards `point`, and the distance.
    #[inline(never)]
    pub fn towards(&self, point: DVec2) -> (DVec2, f64) {
        let (share, normal) = (self.share(point), self.upwards());
        let offset = point - self.0[usize::from(share > 0.5)];
        match offset.dot(normal) {
            _ if !(0.0..=1.0).contains(&share) => (offset.normalize_or(normal), offset.length()),
            height if height < 0.0 => (-normal, -height),
            height => (normal, height),
        }
    }
}

/// What the far end of a [`Link`] is tied to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// The centre of another circle.
    Body(u32),
    /// A fixed point.
    Point(DVec2),
}

/// A spring or a rope, from the centre of a circle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    /// Which circle.
    pub body: u32,
    /// Its far end.
    pub to: End,
    /// The length of a rope, or that of a spring at rest.
    pub length: f64,
    /// That of a spring. A rope has none: it does not stretch, and only pulls.
    pub stiffness: Option<f64>,
}

impl Link {
    /// The circle at its far end, if there is one.
    pub fn other(&self) -> Option<u32> {
        match self.to {
            End::Body(other) => Some(other),
            End::Point(_) => None,
        }
    }

    /// The same link between the circles that `renumber` gives, if it knows both.
    pub fn renumbered(self, renumber: &dyn Fn(u32) -> Option<u32>) -> Option<Self> {
        let to = match self.to {
            End::Body(other) => End::Body(renumber(other)?),
            point => point,
        };
        let body = renumber(self.body)?;
        Some(Self { body, to, ..self })
    }

    /// Where its circle is, and then its far end. On a track, a fixed point lies on that too.
    #[inline(never)]
    pub fn ends(&self, bodies: &[Body], is_on_track: bool) -> [DVec2; 2] {
        let near = bodies[self.body as usize].position;
        match self.to {
            End::Body(other) => [near, bodies[other as usize].position],
            End::Point(point) if is_on_track => [near, point.with_y(near.y)],
            End::Point(point) => [near, point],
        }
    }

    /// The energy in it.
    pub fn energy(&self, bodies: &[Body], is_on_track: bool) -> f64 {
        let [near, far] = self.ends(bodies, is_on_track);
        let extension = near.distance(far) - self.length;
        0.5 * self.stiffness.unwrap_or(0.0) * extension * extension
    }
}

/// The forces that one circle has to itself.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Load {
    /// A constant force.
    pub push: DVec2,
    /// The k in F = −k · speed · velocity.
    pub drag: f64,
}

/// The ramps, springs, ropes and loads in a box. Circles are named by their place among the bodies.
#[derive(Clone, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Apparatus {
    pub ramps: Vec<Ramp>,
    pub links: Vec<Link>,
    /// Per circle, up to the last that has one.
    loads: Vec<Load>,
}

impl Apparatus {
    /// Whether there is none of it.
    pub fn is_empty(&self) -> bool {
        self.ramps.is_empty() && self.links.is_empty() && self.loads.is_empty()
    }

    /// Per circle, up to the last that has one.
    pub fn loads(&self) -> &[Load] {
        &self.loads
    }

    /// That of circle `index`.
    pub fn load(&self, index: usize) -> Load {
        self.loads.get(index).copied().unwrap_or_default()
    }

    /// Gives circle `index` another.
    pub fn set_load(&mut self, index: usize, load: Load) {
        if load != self.load(index) {
            (self.loads).resize(self.loads.len().max(index + 1), Load::default());
            self.loads[index] = load;
            while self.loads.last() == Some(&Load::default()) {
                self.loads.pop();
            }
        }
    }

    /// What is left of it for the circles to which `renumber` gives a new place.
    pub fn renumbered(&self, renumber: &dyn Fn(u32) -> Option<u32>) -> Self {
        let mut part = Self {
            ramps: self.ramps.clone(),
            ..Self::default()
        };
        for link in &self.links {
            part.links.extend(link.renumbered(renumber));
        }
        for (index, &load) in (0..).zip(&self.loads) {
            if let Some(place) = renumber(index) {
                part.set_load(place as usize, load);
            }
        }
        part
    }

    /// The energy in its springs.
    pub fn energy(&self, bodies: &[Body], is_on_track: bool) -> f64 {
        let energies = (self.links.iter()).map(|link| link.energy(bodies, is_on_track));
        energies.fold(0.0, |sum, energy| sum + energy)
    }
}

/// Coulomb's friction, in lasting contact with the floor, a ramp or the track.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Friction {
    /// The μ of a circle that slides.
    pub kinetic: f64,
    /// That of one that lies still. It is no less.
    pub resting: f64,
    /// The gravity that presses circles onto the track, if they run on one.
    pub track_gravity: f64,
}
