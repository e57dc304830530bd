//! Graphs on the caller's canvases, and their legends.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::balls::css;
use super::charts::Chart;
use super::class::LabSimulation;
use crate::limits;
use crate::physics::mechanics::Forces;
use crate::runtime::run::Running;
use crate::runtime::{Error, Result, Screen};
use crate::scenes::lab::{Graph, GraphName, Subject, step_at};
use crate::web::canvas::CanvasPainter;
use crate::web::{number, object, text};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("graphs.d.ts");

#[wasm_bindgen]
impl LabSimulation {
    /// Gives the graph `name` a canvas and sizes that, in CSS pixels. `null` takes it away.
    #[wasm_bindgen(js_name = setChart)]
    pub fn set_chart(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "GraphName")] name: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Surface")] canvas: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
        #[wasm_bindgen(js_name = pixelRatio, unchecked_param_type = "number")] ratio: &JsValue,
    ) -> Result<()> {
        let name = graph_name(name)?;
        let (width, height) = (number("width", width)?, number("height", height)?);
        let screen = Screen::new(width, height, number("pixelRatio", ratio)?)?;
        let painter = CanvasPainter::on(canvas)?;
        self.1.retain(|chart| chart.name != name);
        if let Some(mut painter) = painter {
            painter.resize(screen);
            (self.1).push(Chart::new(name, painter, screen.size, &self.0.player));
        }
        Ok(())
    }

    /// Draws up to ten seconds on each graph that has a canvas.
    #[wasm_bindgen(js_name = drawCharts)]
    pub fn draw_charts(&mut self) {
        for chart in &mut self.1 {
            chart.redraw(&self.0.player);
        }
    }

    /// Returns the unit of the graph `name`, and its lines with their present values.
    #[wasm_bindgen(js_name = chartLegend, unchecked_return_type = "{ unit: string, lines: GraphLine[] }")]
    pub fn chart_legend(
        &self,
        #[wasm_bindgen(unchecked_param_type = "GraphName")] name: &JsValue,
    ) -> Result<JsValue> {
        let (graph, row) = (
            self.graph(graph_name(name)?),
            self.lab().measurements().now(),
        );
        let stretch = graph.stretch();
        let rows: Vec<_> = (graph.measurements.all().take_while(|_| stretch.is_some())).collect();
        let lines = graph.series.iter().map(|series| {
            let trend = stretch.and_then(|stretch| stretch.trend(&graph.points(series, &rows)));
            let (subject, id) = match series.subject {
                Subject::Ball(id, _) => ("circle", Some(id)),
                Subject::Sum(_) => ("sum", None),
                Subject::All(_) => ("all", None),
                Subject::Total(quantity) => (quantity.name, None),
                Subject::Force(_, kind) => (Forces::NAMES[kind], None),
            };
            object([
                ("subject", subject.into()),
                ("id", id.into()),
                ("colour", css(series.colour)),
                ("dashed", series.is_dashed.into()),
                ("hidden", series.is_hidden.into()),
                ("value", graph.value(series, &row).into()),
                ("slope", trend.map(|trend| trend.slope).into()),
                ("mean", trend.map(|trend| trend.mean).into()),
            ])
        });
        let unit = self.lab().world().units().symbol(graph.dimension);
        Ok(object([
            ("unit", unit.into()),
            ("lines", lines.collect::<Array>().into()),
        ]))
    }

    /// Returns the seconds between which slopes and means are read.
    #[wasm_bindgen(js_name = stretchEnds, unchecked_return_type = "[from: number, to: number]")]
    pub fn stretch_ends(&self) -> Array {
        let [from, to] = self.lab().measurements().stretch_ends();
        Array::of2(&from.into(), &to.into())
    }

    /// Sets the seconds between which slopes and means are read. Without them, that is the last minute of the run.
    #[wasm_bindgen(js_name = setStretch)]
    pub fn set_stretch(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] from: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] to: &JsValue,
    ) -> Result<()> {
        let end = |name, value| limits!(0, 1e9).check(name, number(name, value)?);
        self.lab_mut().run_mut().view.stretch_ends = match from.is_undefined() {
            true => None,
            false => Some([end("from", from)?, end("to", to)?]),
        };
        Ok(())
    }

    /// Returns the step of the timeline that lies `x` CSS pixels from the left of the graph `name`.
    #[wasm_bindgen(js_name = chartStep)]
    pub fn chart_step(
        &self,
        #[wasm_bindgen(unchecked_param_type = "GraphName")] name: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
    ) -> Result<f64> {
        let name = graph_name(name)?;
        let chart = self.1.iter().find(|chart| chart.name == name);
        let chart = chart.ok_or_else(|| Error::argument("name", "a graph that has a canvas"))?;
        Ok(step_at(&self.graph(name), number("x", x)?, &chart.plot) as f64)
    }
}

impl LabSimulation {
    fn graph(&self, name: GraphName) -> Graph<'_> {
        Graph::new(self.lab().measurements(), name, self.0.player.theme())
    }
}

fn graph_name(name: &JsValue) -> Result<GraphName> {
    GraphName::named(&text("name", name)?)
}
