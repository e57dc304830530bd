use glam::DVec2;

use crate::runtime::Player;
use crate::scenes::lab::{Graph, GraphName, Lab, draw_chart};
use crate::view::kit::Plot;
use crate::web::canvas::CanvasPainter;

/// A graph that has a canvas.
pub struct Chart {
    pub name: GraphName,
    painter: CanvasPainter,
    size: DVec2,
    /// Where its axes were last drawn.
    pub plot: Plot,
}

impl Chart {
    pub fn new(
        name: GraphName,
        mut painter: CanvasPainter,
        size: DVec2,
        player: &Player<Lab>,
    ) -> Self {
        let plot = draw(name, &mut painter, size, player);
        Self {
            name,
            painter,
            size,
            plot,
        }
    }

    pub fn redraw(&mut self, player: &Player<Lab>) {
        self.plot = draw(self.name, &mut self.painter, self.size, player);
    }
}

fn draw(name: GraphName, painter: &mut CanvasPainter, size: DVec2, player: &Player<Lab>) -> Plot {
    let graph = Graph::new(player.scene().measurements(), name, player.theme());
    draw_chart(&graph, painter, size, player.theme(), player.strings())
}
