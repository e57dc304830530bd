//! Energy and momentum: as numbers, as CSV and as charts.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::{CanvasPainter, LabSimulation};
use crate::runtime::{Result, STEPS_PER_SECOND, Screen};
use crate::scenes::lab::{Chart, Reading};
use crate::web::{number, object, text};

#[wasm_bindgen]
impl LabSimulation {
    /// Energy and momentum now.
    #[wasm_bindgen(unchecked_return_type = "Totals")]
    pub fn totals(&self) -> JsValue {
        let world = self.lab().world();
        object(columns(world.frame(), world.reading()))
    }

    /// The totals of each frame of up to the last ten minutes, with a header line.
    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn csv(&self) -> JsValue {
        // JavaScript writes the numbers, which keeps float formatting out of the wasm.
        let line = |cells: &mut dyn Iterator<Item = JsValue>| cells.collect::<Array>().join(",");
        let lines = Array::new();
        lines.push(&line(
            &mut columns(0, Reading::default()).map(|(name, _)| name.into()),
        ));
        for (frame, reading) in self.lab().readings(u32::MAX) {
            lines.push(&line(&mut columns(frame, reading).map(|(_, value)| value)));
        }
        lines.push(&"".into());
        lines.join("\r\n").into()
    }

    /// Gives the chart `name` a canvas and sizes that, in CSS pixels. `null` takes it away.
    #[wasm_bindgen(js_name = setChart)]
    pub fn set_chart(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "'energy' | 'momentum'")] name: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Surface")] canvas: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
        #[wasm_bindgen(js_name = pixelRatio, unchecked_param_type = "number")] ratio: &JsValue,
    ) -> Result<()> {
        let chart = Chart::named(&text("name", name)?)?;
        let (width, height) = (number("width", width)?, number("height", height)?);
        let screen = Screen::new(width, height, number("pixelRatio", ratio)?)?;
        let painter = CanvasPainter::on(canvas)?;
        self.1.retain(|(other, ..)| other.name != chart.name);
        if let Some(mut painter) = painter {
            painter.resize(screen);
            self.1.push((chart, painter, screen.size));
        }
        Ok(())
    }

    /// Draws the last ten seconds on each chart that has a canvas.
    #[wasm_bindgen(js_name = drawCharts)]
    pub fn draw_charts(&mut self) {
        for (chart, painter, size) in &mut self.1 {
            chart.draw(painter, *size, self.0.player.scene());
        }
    }
}

fn columns(frame: u32, reading: Reading) -> impl Iterator<Item = (&'static str, JsValue)> {
    let time = [
        ("frame", frame.into()),
        ("seconds", f64::from(frame) / STEPS_PER_SECOND),
    ];
    let series = Chart::ALL.into_iter().flat_map(|chart| chart.series);
    let values = series.map(move |series| (series.name, (series.value)(&reading)));
    let all = time
        .into_iter()
        .chain(values)
        .chain([("initial", reading.initial)]);
    all.map(|(name, value)| (name, value.into()))
}
