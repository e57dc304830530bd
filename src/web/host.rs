use super::canvas::CanvasPainter;
use super::{Options, number, object, seed, text};
use crate::limits;
use crate::runtime::{
    Deadline, Error, Persist, Player, Purpose, Result, Scene, Screen, Strings, document, save,
};
use crate::view::Theme;
use glam::DVec2;
use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;

/// Of a 16.7 ms frame, this much may go to stepping. The rest is for drawing and input.
const FRAME_BUDGET_MS: f64 = 11.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

/// The time that one frame may spend on long work.
pub fn frame_deadline() -> Deadline {
    Deadline::after(FRAME_BUDGET_MS, performance_now)
}

/// A [`Player`] and its canvas: what every JavaScript class wraps.
pub struct Host<S> {
    /// The running scene.
    pub player: Player<S>,
    painter: Option<CanvasPainter>,
}

// The undocumented methods are documented where `class.rs` exports them.
#[allow(missing_docs)]
impl<S: Scene> Host<S> {
    /// Reads the constructor's arguments and has `build` make the scene from the screen, the seed
    /// and the options, of which `scene_options` are its own.
    pub fn new(
        canvas: &JsValue,
        options: &JsValue,
        scene_options: &[&str],
        build: impl FnOnce(Screen, u32, &Options) -> Result<S>,
    ) -> Result<Self> {
        #[cfg(feature = "comforts")]
        console_error_panic_hook::set_once();
        let options = Options::new("options", options)?;
        options.allow(&[&["width", "height", "pixelRatio", "seed"], scene_options].concat())?;
        let mut painter = CanvasPainter::on(canvas)?;
        let own_size = painter.as_ref().and_then(CanvasPainter::canvas_size);
        let size = own_size.unwrap_or(Screen::default().size);
        let screen = Screen::new(
            options.get("width", number)?.unwrap_or(size.x),
            options.get("height", number)?.unwrap_or(size.y),
            options.get("pixelRatio", number)?.unwrap_or(1.0),
        )?;
        let seed = options.get("seed", seed)?;
        let seed = seed.unwrap_or_else(|| (js_sys::Math::random() * f64::from(u32::MAX)) as u32);
        let mut player = Player::new(build(screen, seed, &options)?, screen);
        if let Some(painter) = &mut painter {
            painter.resize(screen);
            if let Some(run) = player.scene_unseen().playback() {
                run.set_watched();
            }
        }
        Ok(Self { player, painter })
    }

    pub fn tick(&mut self, now: &JsValue, is_unhurried: bool) -> Result<bool> {
        // Without a canvas there is no page to keep responsive, so no step is put off.
        let deadline = match self.painter {
            Some(_) if !is_unhurried => frame_deadline(),
            _ => Deadline::NONE,
        };
        let wanted = self.player.tick(number("now", now)?, &deadline);
        if self.player.is_stale() {
            self.draw();
        }
        Ok(wanted)
    }

    pub fn step(&mut self, n: &JsValue) -> Result<()> {
        let count = if n.is_undefined() {
            1.0
        } else {
            number("n", n)?
        };
        self.player
            .step(limits!(0, 10000000).check_whole("n", count)?);
        Ok(())
    }

    pub fn draw(&mut self) {
        if let Some(painter) = &mut self.painter {
            painter.begin_frame();
            self.player.draw(painter);
        }
    }

    pub fn resize(&mut self, width: &JsValue, height: &JsValue, ratio: &JsValue) -> Result<()> {
        let ratio = if ratio.is_undefined() {
            1.0
        } else {
            number("pixelRatio", ratio)?
        };
        let (width, height) = (number("width", width)?, number("height", height)?);
        let or_one = |side: f64| if side == 0.0 { 1.0 } else { side };
        let screen = Screen::new(or_one(width), or_one(height), ratio)?;
        // A hidden container measures zero. The scene keeps its size until it is shown again.
        if width > 0.0 && height > 0.0 {
            self.player.resize(screen);
            if let Some(painter) = &mut self.painter {
                painter.resize(screen);
            }
            // Resizing wipes a canvas, and waiting for the next tick would show it blank.
            self.draw();
        }
        Ok(())
    }

    pub fn pointer(&mut self, phase: &str, id: i32, at: DVec2, time: f64) -> Result<()> {
        const PHASES: [&str; 4] = ["down", "pan", "move", "up"];
        if !PHASES.contains(&phase) {
            return Err(Error::unknown("phase", phase, &PHASES));
        }
        let pans = phase == "pan" || self.player.only_pans();
        self.player.gesture(|gesture| match phase {
            "move" => gesture.moved(id, at, time),
            "up" => gesture.up(id, at, time),
            _ => gesture.down(id, at, time, pans),
        });
        Ok(())
    }

    /// Goes to the nearest step of the scene's timeline.
    pub fn seek(&mut self, step: &JsValue, deadline: &Deadline) -> Result<()> {
        self.player
            .seek((number("step", step)? + 0.5) as u64, deadline);
        Ok(())
    }

    pub fn set_theme(&mut self, name: &JsValue) -> Result<()> {
        self.player.set_theme(match text("theme", name)?.as_str() {
            "dark" => &Theme::DARK,
            "light" => &Theme::LIGHT,
            other => return Err(Error::unknown("theme", other, &["dark", "light"])),
        });
        Ok(())
    }

    pub fn set_strings(&mut self, strings: &JsValue) -> Result<()> {
        let mut checked = Strings::default();
        for (key, value) in Options::new("strings", strings)?.0 {
            let value = text(&key, &value)?;
            checked.0.push((key, value));
        }
        self.player.set_strings(checked);
        Ok(())
    }

    pub fn take_events(&mut self) -> Array {
        let taken = Array::new();
        for event in self.player.scene_unseen().events().drain() {
            let fields = event.fields.iter().map(|&(key, value)| (key, value.into()));
            taken.push(&object(
                [("type", event.name.into())].into_iter().chain(fields),
            ));
        }
        taken
    }
}

#[allow(missing_docs)]
impl<S: Scene + Persist> Host<S> {
    pub fn document(&self) -> Result<String> {
        self.player.scene().check_writable()?;
        Ok(self.player.document())
    }

    pub fn save(&self, purpose: &JsValue) -> Result<String> {
        self.player.scene().check_writable()?;
        const NAMES: [&str; 3] = ["file", "link", "session"];
        let name = if purpose.is_undefined() {
            NAMES[0].into()
        } else {
            text("purpose", purpose)?
        };
        let index = NAMES.iter().position(|known| *known == name);
        let index = index.ok_or_else(|| Error::unknown("purpose", &name, &NAMES))?;
        Ok((self.player).save_for([Purpose::File, Purpose::Link, Purpose::Session][index]))
    }

    pub fn restore(&mut self, saved: &JsValue) -> Result<()> {
        save::envelope::check_length(length_of(saved))?;
        self.player.restore(&text("text", saved)?)
    }

    pub fn load(&mut self, document: &JsValue) -> Result<()> {
        self.player.load(&file_text(document)?)
    }
}

/// The argument `text`, which is a document or another file.
pub fn file_text(document: &JsValue) -> Result<String> {
    document::check_length(length_of(document))?;
    text("text", document)
}

/// For refusing a text before it is copied in, because wasm memory never shrinks.
fn length_of(text: &JsValue) -> usize {
    text.dyn_ref().map_or(0, JsString::length) as usize
}
