//! The methods of the class that graph energy, on a canvas of the caller's.

use super::class::OrbitsSimulation;
use super::graph_canvas::GraphCanvas;
use crate::runtime::run::Running;
use crate::runtime::{Error, Result, Screen};
use crate::scenes::orbits::EnergyGraph;
use crate::view::CssColour;
use crate::web::canvas::CanvasPainter;
use crate::web::{number, object, text};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("graph.d.ts");

#[wasm_bindgen]
impl OrbitsSimulation {
    /// Gives the graph `name` a canvas and sizes that, in CSS pixels. `null` takes it away.
    #[wasm_bindgen(js_name = setChart)]
    pub fn set_chart(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "'energy'")] name: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Surface")] canvas: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
        #[wasm_bindgen(js_name = pixelRatio, unchecked_param_type = "number")] ratio: &JsValue,
    ) -> Result<()> {
        check_name(name)?;
        let (width, height) = (number("width", width)?, number("height", height)?);
        let screen = Screen::new(width, height, number("pixelRatio", ratio)?)?;
        self.1 = CanvasPainter::on(canvas)?.map(|mut painter| {
            painter.resize(screen);
            let (size, steps) = (screen.size, Vec::new());
            GraphCanvas {
                painter,
                size,
                steps,
            }
        });
        self.draw_charts();
        Ok(())
    }

    /// Draws up to ten seconds of play on the canvas that `setChart` was given.
    #[wasm_bindgen(js_name = drawCharts)]
    pub fn draw_charts(&mut self) {
        if let Some(GraphCanvas {
            painter,
            size,
            steps,
        }) = &mut self.1
        {
            let player = &self.0.player;
            *steps = (player.scene().energy_graph()).draw(
                painter,
                *size,
                player.theme(),
                player.strings(),
            );
        }
    }

    /// Returns what the graph `name` is about, and its lines with their present values.
    #[wasm_bindgen(js_name = chartLegend, unchecked_return_type = "GraphLegend")]
    pub fn chart_legend(
        &self,
        #[wasm_bindgen(unchecked_param_type = "'energy'")] name: &JsValue,
    ) -> Result<JsValue> {
        check_name(name)?;
        let (graph, lines) = (self.scene().energy_graph(), Array::new());
        let colours = EnergyGraph::colours(self.player().theme());
        for (part, value) in graph.now().iter().flat_map(|now| now.parts()).enumerate() {
            lines.push(&object([
                ("subject", EnergyGraph::LINES[part].into()),
                ("colour", CssColour::from(colours[part]).text().into()),
                ("value", value.into()),
            ]));
        }
        let [body, primary] = [0, 1].map(|index| graph.pair().map(|pair| pair[index]).into());
        Ok(object([
            ("body", body),
            ("primary", primary),
            ("lines", lines.into()),
        ]))
    }

    /// Returns the step of the timeline that lies `x` CSS pixels from the left of the graph `name`.
    #[wasm_bindgen(js_name = chartStep)]
    pub fn chart_step(
        &self,
        #[wasm_bindgen(unchecked_param_type = "'energy'")] name: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
    ) -> Result<f64> {
        check_name(name)?;
        let x = number("x", x)?;
        let canvas = (self.1.as_ref())
            .ok_or_else(|| Error::argument("name", "a graph that has a canvas"))?;
        let nearest =
            (canvas.steps.iter()).min_by(|a, b| (a.0 - x).abs().total_cmp(&(b.0 - x).abs()));
        Ok(nearest.map_or(self.scene().run().step_shown(), |(_, step)| *step) as f64)
    }
}

fn check_name(name: &JsValue) -> Result<()> {
    match text("name", name)?.as_str() {
        "energy" => Ok(()),
        other => Err(Error::unknown("graph", other, &["energy"])),
    }
}
