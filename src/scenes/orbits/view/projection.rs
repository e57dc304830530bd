use crate::physics::orbital::Particle;
use crate::view::{Tilt, Viewport};
use glam::{DMat3, DVec2, DVec3};

/// A plane that is seen more nearly edge on than this cosine cannot be pointed at.
const GRAZING: f64 = 0.2;
/// A body is close up once this many of its radii span the view.
const CLOSE_UP: f64 = 8.0;

/// How the scene falls on the screen: turned about a focus, and then through the [`Viewport`].
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    /// The point that the view turns about. It is subtracted first, which keeps full precision.
    pub focus: DVec3,
    /// From which side it is seen.
    pub tilt: Tilt,
    /// Shows the turned scene, whose origin is the focus.
    pub viewport: Viewport,
    /// Those of the frame that it is seen in.
    pub axes: DMat3,
    /// From the scene to the screen: out of those axes, and then by `tilt`.
    pub rotation: DMat3,
}

impl Projection {
    /// At `scale` pixels a metre on a screen of this `size`.
    pub fn new(focus: DVec3, tilt: Tilt, axes: DMat3, scale: f64, size: DVec2) -> Self {
        Self {
            focus,
            tilt,
            viewport: Viewport {
                scale,
                y_up: true,
                ..Viewport::new(size)
            },
            axes,
            rotation: tilt.rotation() * axes.transpose(),
        }
    }

    /// How close up `body` is: from 0 while it is a dot to 1 once it fills much of the view.
    pub fn closeness(&self, body: &Particle) -> f64 {
        (CLOSE_UP * body.radius / self.viewport.world_size().min_element()).min(1.0)
    }

    /// Where a point is on screen, and as z how many pixels nearer than the focus it is.
    #[inline]
    pub fn project(&self, point: DVec3) -> DVec3 {
        let turned = self.rotation * (point - self.focus);
        (self.viewport.to_screen(turned.truncate())).extend(turned.z * self.viewport.scale)
    }

    /// The same for a displacement.
    pub fn project_vector(&self, vector: DVec3) -> DVec3 {
        let turned = self.rotation * vector;
        (self.viewport.vector_to_screen(turned.truncate())).extend(turned.z * self.viewport.scale)
    }

    /// The point under `pixel` that is level with `point`. Seen edge on, it is as near as `point`.
    pub fn unproject(&self, pixel: DVec2, point: DVec3) -> DVec3 {
        point + self.unproject_vector(pixel - self.project(point).truncate())
    }

    /// The same for a displacement.
    pub fn unproject_vector(&self, pixels: DVec2) -> DVec3 {
        self.levelled(self.across(pixels))
    }

    /// The displacement that is so many `pixels` on screen, and comes no nearer.
    pub fn across(&self, pixels: DVec2) -> DVec3 {
        self.rotation.transpose() * self.viewport.vector_to_world(pixels).extend(0.0)
    }

    /// `vector`, moved along the line of sight until it has no z, unless the view is edge on.
    pub fn levelled(&self, vector: DVec3) -> DVec3 {
        let sight = self.rotation.row(2);
        match sight.z.abs() > GRAZING {
            true => (vector - sight * (vector.z / sight.z)).with_z(0.0),
            false => vector,
        }
    }
}
