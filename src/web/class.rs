//! The methods that the JavaScript classes share. wasm-bindgen cannot export a generic type, so
//! macros write them for each class: a `#[wasm_bindgen] struct Name(Host<Scene>)`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const SHARED_TYPES: &str = r#"
/** A canvas to draw on, or `null` to run headless. */
export type Surface = HTMLCanvasElement | OffscreenCanvas | null;
/** The options of every scene. */
export interface CommonOptions {
  /** In CSS pixels. Default: the canvas's, or 1100 when headless. */
  width?: number;
  /** In CSS pixels. Default: the canvas's, or 620 when headless. */
  height?: number;
  /** Device pixels per CSS pixel. Default: 1. */
  pixelRatio?: number;
  /** A whole number from 0 to 4294967295. Default: random. */
  seed?: number;
}
/** How a scene sits on its stage. */
export interface Framing {
  /** Where its middle is, as parts of the width and the height. Default: 0.5, or 0.75 across in a wide backdrop. */
  x?: number;
  y?: number;
  /** From 0.1 to 20. Default: 1. */
  zoom?: number;
  /** Whether it fills a banner and never runs down. Default: false. */
  backdrop?: boolean;
}
/** Something that happened, with its named numbers. */
export interface SceneEvent { type: string; [field: string]: any }
"#;

/// Clock, drawing, input, events and saves: for a `Scene + Persist`.
#[macro_export]
#[doc(hidden)]
macro_rules! scene_methods {
    ($class:ident) => {
        const _: () = {
            use wasm_bindgen::prelude::*;
            use $crate::runtime::{Gesture, Input, Result, Scene};
            use $crate::web::{boolean, number, text};

            #[wasm_bindgen]
            impl $class {
                /// Runs the steps that are due at this `requestAnimationFrame` timestamp, and draws
                /// if anything changed. Returns `false` when nothing will move until the next call.
                /// With `unhurried`, no step is put off or dropped, however long the call takes.
                pub fn tick(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] now: &JsValue,
                    #[wasm_bindgen(unchecked_optional_param_type = "boolean")] unhurried: &JsValue,
                ) -> Result<bool> {
                    self.0.tick(now, unhurried.as_bool() == Some(true))
                }

                /// Takes `n` steps of 1/60 s (default 1), paused or not, without drawing. Zero steps
                /// finish whatever has `progress`.
                pub fn step(&mut self, #[wasm_bindgen(unchecked_optional_param_type = "number")] n: &JsValue) -> Result<()> {
                    self.0.step(n)
                }

                /// Draws the scene as it is.
                pub fn draw(&mut self) {
                    self.0.draw();
                }

                /// Sets the size in CSS pixels, and redraws. A side of zero changes nothing.
                pub fn resize(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
                    #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
                    #[wasm_bindgen(js_name = pixelRatio, unchecked_optional_param_type = "number")] ratio: &JsValue,
                ) -> Result<()> {
                    self.0.resize(width, height, ratio)
                }

                /// Whether `tick` leaves time standing still.
                #[wasm_bindgen(getter)]
                pub fn paused(&self) -> bool {
                    self.0.player.paused()
                }

                #[doc(hidden)]
                #[wasm_bindgen(setter)]
                pub fn set_paused(&mut self, #[wasm_bindgen(unchecked_param_type = "boolean")] paused: &JsValue) -> Result<()> {
                    self.0.player.set_paused(boolean("paused", paused)?);
                    Ok(())
                }

                /// Whether trails, pulses and the like are left out.
                #[wasm_bindgen(getter = reducedMotion)]
                pub fn reduced_motion(&self) -> bool {
                    self.0.player.reduced_motion()
                }

                #[doc(hidden)]
                #[wasm_bindgen(setter = reducedMotion)]
                pub fn set_reduced_motion(&mut self, #[wasm_bindgen(unchecked_param_type = "boolean")] reduced: &JsValue) -> Result<()> {
                    self.0.player.set_reduced_motion(boolean("reducedMotion", reduced)?);
                    Ok(())
                }

                /// Which ground it is drawn for.
                #[wasm_bindgen(getter, unchecked_return_type = "'dark' | 'light'")]
                pub fn theme(&self) -> String {
                    if self.0.player.theme().is_light { "light" } else { "dark" }.into()
                }

                #[doc(hidden)]
                #[wasm_bindgen(setter)]
                pub fn set_theme(&mut self, #[wasm_bindgen(unchecked_param_type = "'dark' | 'light'")] theme: &JsValue) -> Result<()> {
                    self.0.set_theme(theme)
                }

                /// Whether `pointer` and `key` may only move the view. The other methods still work.
                #[wasm_bindgen(getter)]
                pub fn locked(&self) -> bool {
                    self.0.player.locked()
                }

                #[doc(hidden)]
                #[wasm_bindgen(setter)]
                pub fn set_locked(&mut self, #[wasm_bindgen(unchecked_param_type = "boolean")] locked: &JsValue) -> Result<()> {
                    self.0.player.set_locked(boolean("locked", locked)?);
                    Ok(())
                }

                /// Whether only the picture is drawn, without hints, handles or the labels that nobody asked for.
                #[wasm_bindgen(getter)]
                pub fn bare(&self) -> bool {
                    self.0.player.bare()
                }

                #[doc(hidden)]
                #[wasm_bindgen(setter)]
                pub fn set_bare(&mut self, #[wasm_bindgen(unchecked_param_type = "boolean")] bare: &JsValue) -> Result<()> {
                    self.0.player.set_bare(boolean("bare", bare)?);
                    Ok(())
                }

                /// How far a long job is, from 0 to 1, or `undefined` when there is none.
                #[wasm_bindgen(getter)]
                pub fn progress(&mut self) -> Option<f64> {
                    self.0.player.progress()
                }

                /// Replaces the words written on the canvas.
                #[wasm_bindgen(js_name = setStrings)]
                pub fn set_strings(&mut self, #[wasm_bindgen(unchecked_param_type = "Record<string, string>")] strings: &JsValue) -> Result<()> {
                    self.0.set_strings(strings)
                }

                /// Hands over what happened since the last call, oldest first: at most 4,096 events.
                #[wasm_bindgen(js_name = takeEvents, unchecked_return_type = "SceneEvent[]")]
                pub fn take_events(&mut self) -> js_sys::Array {
                    self.0.take_events()
                }

                /// Feeds in a pointer event, in CSS pixels from the canvas's top left, with its
                /// `timeStamp`. `pan` is a press that moves the view.
                pub fn pointer(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "'down' | 'pan' | 'move' | 'up'")] phase: &JsValue,
                    #[wasm_bindgen(unchecked_param_type = "number")] id: &JsValue,
                    #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
                    #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
                    #[wasm_bindgen(unchecked_param_type = "number")] time: &JsValue,
                ) -> Result<()> {
                    let (id, at) = (number("id", id)? as i32, $crate::web::pixel(x, y)?);
                    self.0.pointer(&text("phase", phase)?, id, at, number("time", time)?)
                }

                /// Magnifies the view by `factor` about a pixel, in scenes that zoom.
                #[wasm_bindgen(js_name = zoomAt)]
                pub fn zoom_at(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
                    #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
                    #[wasm_bindgen(unchecked_param_type = "number")] factor: &JsValue,
                ) -> Result<()> {
                    let about = $crate::web::pixel(x, y)?;
                    let factor = $crate::limits!(1e-9, 1e9).check("factor", number("factor", factor)?)?;
                    let shift = glam::DVec2::ZERO;
                    self.0.player.scene_mut().input(Input::View { shift, about, factor });
                    Ok(())
                }

                /// Feeds in a `KeyboardEvent.key`; `fine` makes arrows move by one pixel. Returns
                /// whether the key was used.
                pub fn key(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "string")] key: &JsValue,
                    #[wasm_bindgen(unchecked_optional_param_type = "boolean")] fine: &JsValue,
                ) -> Result<bool> {
                    let fine = !fine.is_undefined() && boolean("fine", fine)?;
                    Ok(self.0.player.key(&text("key", key)?, fine))
                }

                /// Abandons the drag in progress and hides the keyboard's cursor.
                #[wasm_bindgen(js_name = cancelGesture)]
                pub fn cancel_gesture(&mut self) {
                    self.0.player.gesture(Gesture::cancel);
                }

                /// The moment shown, the start and the past, as versioned text that is safe in a URL.
                /// A `link` is shorter, and may not resume bit for bit.
                pub fn save(&self, #[wasm_bindgen(unchecked_optional_param_type = "'file' | 'link' | 'session'")] purpose: &JsValue) -> Result<String> {
                    self.0.save(purpose)
                }

                /// The moment shown, as the text of a document.
                pub fn document(&self) -> Result<String> {
                    self.0.document()
                }

                /// Opens a document, which becomes the start, or a save. Bad text throws and changes nothing.
                pub fn load(&mut self, #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result<()> {
                    self.0.load(text)
                }

                /// Resumes from what `save` gave. Bad text throws and changes nothing.
                pub fn restore(&mut self, #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result<()> {
                    self.0.restore(text)
                }
            }
        };
    };
}

/// Undo and redo: for a scene that implements `Undo`.
#[macro_export]
#[doc(hidden)]
macro_rules! undo_methods {
    ($class:ident) => {
        const _: () = {
            use wasm_bindgen::prelude::*;
            use $crate::runtime::Undo;

            #[wasm_bindgen]
            impl $class {
                /// Returns to the moment just before the latest action. Says whether there was one.
                pub fn undo(&mut self) -> bool {
                    self.0.player.undo()
                }

                /// Takes back the latest `undo`. Says whether there was one.
                pub fn redo(&mut self) -> bool {
                    self.0.player.redo()
                }

                /// Whether `undo` would do anything.
                #[wasm_bindgen(getter = canUndo)]
                pub fn can_undo(&mut self) -> bool {
                    self.0.player.scene_unseen().undo_stack().can_undo()
                }

                /// Whether `redo` would do anything.
                #[wasm_bindgen(getter = canRedo)]
                pub fn can_redo(&mut self) -> bool {
                    self.0.player.scene_unseen().undo_stack().can_redo()
                }

                /// Changes to one setting in a row are one action, until this is called.
                #[wasm_bindgen(js_name = endAdjusting)]
                pub fn end_adjusting(&mut self) {
                    self.0.player.scene_unseen().undo_stack().end_adjusting();
                }

                /// Forgets every action so far.
                #[wasm_bindgen(js_name = clearUndo)]
                pub fn clear_undo(&mut self) {
                    self.0.player.scene_unseen().clear_undo();
                }
            }
        };
    };
}
