//! What is read out: totals, the last collision, CSV and graphs.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::circles::css;
use super::class::{Chart, LabSimulation};
use crate::runtime::{Error, Result, STEPS_PER_SECOND, Screen};
use crate::scenes::lab::{Graph, Quantity, Sample, Subject, Tools};
use crate::web::canvas::CanvasPainter;
use crate::web::{number, object, text};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** `total + lost` equals `initial + added + error`. */
export interface Totals {
  frame: number;
  seconds: number;
  kinetic: number;
  potential: number;
  total: number;
  lost: number;
  added: number;
  initial: number;
  error: number;
  momentumX: number;
  momentumY: number;
}
export type Motion = Record<"vx" | "vy" | "speed" | "px" | "py" | "kinetic", number>;
/** `before` and `after` are of all its circles together. */
export interface Collision {
  seconds: number;
  circles: { id: number; mass: number; before: Motion; after: Motion }[];
  before: Motion;
  after: Motion;
}
export type GraphName =
  | "x" | "y" | "vx" | "vy" | "speed" | "px" | "py" | "kinetic" | "potential" | "total"
  | "energy" | "momentum";
export interface GraphLine {
  /** `"circle"`, `"sum"` of the graphed circles, `"all"` circles, or a key of the totals. */
  subject: string;
  id?: number;
  colour: string;
  dashed: boolean;
  hidden: boolean;
  /** At the moment shown. */
  value: number;
}
"#;

#[wasm_bindgen]
impl LabSimulation {
    /// Energy and momentum now.
    #[wasm_bindgen(unchecked_return_type = "Totals")]
    pub fn totals(&self) -> JsValue {
        let (frame, reading) = (self.lab().world().frame(), self.lab().world().reading());
        let time = [("frame", frame), ("seconds", frame / STEPS_PER_SECOND)];
        let totals = Quantity::TOTALS
            .iter()
            .map(|quantity| (quantity.name, (quantity.of)(&reading)));
        object(
            time.into_iter()
                .chain(totals)
                .map(|(name, value)| (name, value.into())),
        )
    }

    /// The last collision between circles up to the moment shown, if there was one.
    #[wasm_bindgen(js_name = lastCollision, unchecked_return_type = "Collision | undefined")]
    pub fn last_collision(&self) -> JsValue {
        let Some(encounter) = self.lab().world().encounter() else {
            return JsValue::UNDEFINED;
        };
        let circles = encounter.sides.iter().map(|side| {
            let own = [("id", side.id.into()), ("mass", side.mass.into())];
            object(own.into_iter().chain(before_and_after(side.samples())))
        });
        let seconds = encounter.frame / STEPS_PER_SECOND;
        let own = [
            ("seconds", seconds.into()),
            ("circles", circles.collect::<Array>().into()),
        ];
        object(own.into_iter().chain(before_and_after(encounter.sums())))
    }

    /// The totals and the named circles for each frame of up to the last ten minutes, with a header
    /// line. With a language it is for a spreadsheet set to that.
    pub fn csv(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "'en' | 'nl'")] language: &JsValue,
    ) -> Result<String> {
        let language = (!language.is_undefined())
            .then(|| text("language", language))
            .transpose()?;
        self.lab().csv(language.as_deref(), self.0.player.strings())
    }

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
        let name = Tools::graph_named(&text("name", name)?)?;
        let (width, height) = (number("width", width)?, number("height", height)?);
        let screen = Screen::new(width, height, number("pixelRatio", ratio)?)?;
        let painter = CanvasPainter::on(canvas)?;
        self.1.retain(|chart| chart.name != name);
        if let Some(mut painter) = painter {
            painter.resize(screen);
            let (player, size) = (&self.0.player, screen.size);
            let graph = Graph::new(player.scene(), name, player.theme())?;
            let plot = graph.draw(&mut painter, size, player.theme(), player.strings());
            self.1.push(Chart {
                name,
                painter,
                size,
                plot,
            });
        }
        Ok(())
    }

    /// Draws up to ten seconds on each graph that has a canvas.
    #[wasm_bindgen(js_name = drawCharts)]
    pub fn draw_charts(&mut self) -> Result<()> {
        let player = &self.0.player;
        for chart in &mut self.1 {
            chart.plot = Graph::new(player.scene(), chart.name, player.theme())?.draw(
                &mut chart.painter,
                chart.size,
                player.theme(),
                player.strings(),
            );
        }
        Ok(())
    }

    /// The unit of the graph `name`, and its lines with their present values.
    #[wasm_bindgen(js_name = chartLegend, unchecked_return_type = "{ unit: string, lines: GraphLine[] }")]
    pub fn chart_legend(
        &self,
        #[wasm_bindgen(unchecked_param_type = "GraphName")] name: &JsValue,
    ) -> Result<JsValue> {
        let (graph, row) = (self.graph_named(name)?, self.lab().measure());
        let lines = graph.series.iter().map(|series| {
            let (subject, id) = match series.subject {
                Subject::Circle(id, _) => ("circle", Some(id)),
                Subject::Sum(_) => ("sum", None),
                Subject::All(_) => ("all", None),
                Subject::Total(quantity) => (quantity.name, None),
            };
            object([
                ("subject", subject.into()),
                ("id", id.into()),
                ("colour", css(series.colour)),
                ("dashed", series.is_dashed.into()),
                ("hidden", series.is_hidden.into()),
                ("value", graph.value(series, &row).into()),
            ])
        });
        let unit = self.lab().world().units().symbol(graph.dimension);
        Ok(object([
            ("unit", unit.into()),
            ("lines", lines.collect::<Array>().into()),
        ]))
    }

    /// The step of the timeline that lies `x` CSS pixels from the left of the graph `name`.
    #[wasm_bindgen(js_name = chartStep)]
    pub fn chart_step(
        &self,
        #[wasm_bindgen(unchecked_param_type = "GraphName")] name: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
    ) -> Result<f64> {
        let given = text("name", name)?;
        let chart = self.1.iter().find(|chart| chart.name == given);
        let chart = chart.ok_or_else(|| Error::argument("name", "a graph that has a canvas"))?;
        Ok(self
            .graph_named(name)?
            .step_at(number("x", x)?, &chart.plot) as f64)
    }
}

impl LabSimulation {
    fn graph_named(&self, name: &JsValue) -> Result<Graph<'_>> {
        Graph::new(self.lab(), &text("name", name)?, self.0.player.theme())
    }
}

fn before_and_after([before, after]: [Sample; 2]) -> [(&'static str, JsValue); 2] {
    let motion = |sample: Sample| {
        let quantities = Quantity::OF_A_CIRCLE
            .iter()
            .filter(|quantity| !matches!(quantity.name, "x" | "y" | "potential" | "total"));
        object(quantities.map(|quantity| (quantity.name, (quantity.of)(&sample).into())))
    };
    [("before", motion(before)), ("after", motion(after))]
}
