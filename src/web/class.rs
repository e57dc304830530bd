//! The methods that the JavaScript classes share. wasm-bindgen cannot export a generic type, so
//! macros write them for each class: a `#[wasm_bindgen] struct Name(Host<Scene>)`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const SHARED_TYPES: &str = include_str!("class.d.ts");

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

                /// Takes `n` steps of 1/60 s, or one, whether the scene is paused or not. It does not
                /// draw. `step(0)` only finishes whatever has `progress`.
                pub fn step(&mut self, #[wasm_bindgen(unchecked_optional_param_type = "number")] n: &JsValue) -> Result<()> {
                    self.0.step(n)
                }

                /// Draws the scene as it is.
                pub fn draw(&mut self) {
                    self.0.draw();
                }

                /// Sets the size in CSS pixels, and draws again. A side of zero changes nothing.
                pub fn resize(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
                    #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
                    #[wasm_bindgen(js_name = pixelRatio, unchecked_optional_param_type = "number")] ratio: &JsValue,
                ) -> Result<()> {
                    self.0.resize(width, height, ratio)
                }

                /// While this is true, `tick` lets time stand still.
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

                /// While this is true, trails, pulses and the like are left out.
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

                /// The ground that the scene is drawn for. The canvas itself stays clear.
                #[wasm_bindgen(getter, unchecked_return_type = "'dark' | 'light'")]
                pub fn theme(&self) -> String {
                    if self.0.player.theme().is_light { "light" } else { "dark" }.into()
                }

                #[doc(hidden)]
                #[wasm_bindgen(setter)]
                pub fn set_theme(&mut self, #[wasm_bindgen(unchecked_param_type = "'dark' | 'light'")] theme: &JsValue) -> Result<()> {
                    self.0.set_theme(theme)
                }

                /// While this is true, `pointer` and `key` may only move the view. The other methods
                /// still work.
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

                /// While this is true, only the picture is drawn, without hints, handles or labels that
                /// you did not ask for.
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

                /// How far a long job has come, from 0 to 1, or `undefined` when there is none. Each
                /// `tick` works on it, and `step(0)` finishes it.
                #[wasm_bindgen(getter)]
                pub fn progress(&mut self) -> Option<f64> {
                    self.0.player.progress()
                }

                /// Replaces the words that are written on the canvas.
                #[wasm_bindgen(js_name = setStrings)]
                pub fn set_strings(&mut self, #[wasm_bindgen(unchecked_param_type = "Record<string, string>")] strings: &JsValue) -> Result<()> {
                    self.0.set_strings(strings)
                }

                /// Returns what has happened since the last call, oldest first. At most 4,096 events
                /// are kept.
                #[wasm_bindgen(js_name = takeEvents, unchecked_return_type = "SceneEvent[]")]
                pub fn take_events(&mut self) -> js_sys::Array {
                    self.0.take_events()
                }

                /// Feeds in a pointer event, with its place in CSS pixels from the top left of the
                /// canvas and its `timeStamp`. The phase `pan` is a press that moves the view.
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

                /// Feeds in a `KeyboardEvent.key`, and returns whether the key was used. With `fine`,
                /// the arrows move by one pixel.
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

                /// Returns the moment shown, the start and the past as [text](../saves.md#the-format)
                /// that is safe in a URL and opens in every later release. A `link` is shorter, and may
                /// not resume bit for bit.
                pub fn save(&self, #[wasm_bindgen(unchecked_optional_param_type = "'file' | 'link' | 'session'")] purpose: &JsValue) -> Result<String> {
                    self.0.save(purpose)
                }

                /// Returns the moment shown as the text of a [document](../documents.md).
                pub fn document(&self) -> Result<String> {
                    self.0.document()
                }

                /// Opens the text of a document or a save. A document becomes the start. Bad text
                /// throws an error and changes nothing.
                pub fn load(&mut self, #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result<()> {
                    self.0.load(text)
                }

                /// Resumes from what `save` returned. Bad text throws an error and changes nothing.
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
                /// Returns to the moment just before the latest action, and says whether there was one.
                pub fn undo(&mut self) -> bool {
                    self.0.player.undo()
                }

                /// Takes back the latest `undo`, and says whether there was one.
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

                /// Ends a slider's drag. Until this is called, changes to one setting in a row are
                /// undone as one action.
                #[wasm_bindgen(js_name = endAdjusting)]
                pub fn end_adjusting(&mut self) {
                    self.0.player.scene_unseen().undo_stack().end_adjusting();
                }

                /// Forgets every action so far, so that none can be undone.
                #[wasm_bindgen(js_name = clearUndo)]
                pub fn clear_undo(&mut self) {
                    self.0.player.scene_unseen().clear_undo();
                }
            }
        };
    };
}
