//! The methods of every `Simulation`: all that follows from its run.

use super::{Options, object, text};
use crate::runtime::document::{MAX_TITLE, Words};
use crate::runtime::run::{Intent, Running};
use crate::runtime::{Brief, Error, Lesson, MAX_QUESTION, Player, Result};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("running.d.ts");

const LIMITS: [(&str, usize); 3] = [
    ("title", MAX_TITLE),
    ("question", MAX_QUESTION),
    ("answer", MAX_QUESTION),
];

/// `brief` for a reader of `language`.
pub fn brief_of(brief: &Brief, language: &str) -> JsValue {
    object([
        ("title", brief.title.get(language).into()),
        ("question", brief.question.get(language).into()),
        ("answer", brief.answer.get(language).into()),
        ("tab", brief.tab.as_str().into()),
        ("waits", brief.waits.into()),
        (
            "limits",
            object(LIMITS.map(|(key, limit)| (key, limit.into()))),
        ),
    ])
}

/// The words that `pick` takes from the scene's brief, unless they are only those of its lesson.
pub fn own_words<S: Running>(player: &Player<S>, pick: fn(&Brief) -> &Words) -> String {
    let (scene, words) = (player.scene(), pick(player.scene().run().brief()));
    match S::ASKS && words == pick(&Lesson::brief_of(S::LESSONS, scene.preset_name())) {
        true => String::new(),
        false => words.get(player.strings().language()).into(),
    }
}

/// `brief` with the words in the argument `wording`.
pub fn reworded(before: Brief, wording: &JsValue) -> Result<Brief> {
    let wording = Options::new("wording", wording)?;
    wording.allow(&LIMITS.map(|(key, _)| key))?;
    let mut brief = before.clone();
    let words = [&mut brief.title, &mut brief.question, &mut brief.answer];
    for ((key, limit), words) in LIMITS.into_iter().zip(words) {
        if let Some(text) = wording.get(key, text)? {
            *words = Words::plain(&text, limit);
        }
    }
    brief.tab = before.asking(brief.question.clone()).tab;
    Ok(brief)
}

/// Says what your changes to the bodies mean. With `"make"` they belong to the start, so `reset`
/// keeps them. With `"do"`, `reset` takes them back. With `null`, which is the default, they belong
/// to the start only if time stands still.
pub fn intent(value: &JsValue) -> Result<Option<Intent>> {
    if value.is_null() {
        return Ok(None);
    }
    let name = text("intent", value)?;
    let found = Intent::ALL.iter().find(|intent| intent.name() == name);
    let intent = found.ok_or_else(|| Error::unknown("intent", &name, Intent::NAMES))?;
    Ok(Some(*intent))
}

/// All the methods of a `Running` scene: the basic ones, and those for lessons, making and
/// properties.
#[macro_export]
#[doc(hidden)]
macro_rules! run_methods {
    ($class:ident, $scene:ty) => {
        $crate::basic_run_methods!($class);

        const _: () = {
            use wasm_bindgen::prelude::*;
            use $crate::runtime::run::{Change, Running};
            use $crate::runtime::{Lesson, Result};
            use $crate::web::{brief_of, frame_deadline, object, text};

            #[wasm_bindgen]
            impl $class {
                /// Returns the names of the lessons, which `preset` opens.
                pub fn lessons(&self) -> Vec<String> {
                    <$scene>::LESSONS
                        .iter()
                        .map(|lesson| lesson.name.into())
                        .collect()
                }

                /// What a document asks the reader, or an empty text. The question of a lesson is in
                /// `brief()`.
                #[wasm_bindgen(getter)]
                pub fn question(&self) -> String {
                    $crate::web::own_words(&self.0.player, |brief| &brief.question)
                }

                /// Returns the words above this scene and how its page presents it. With a name, it
                /// returns those of that lesson.
                #[wasm_bindgen(unchecked_return_type = "Brief")]
                pub fn brief(
                    &self,
                    #[wasm_bindgen(unchecked_optional_param_type = "string")] lesson: &JsValue,
                ) -> Result<JsValue> {
                    let (scene, language) =
                        (self.0.player.scene(), self.0.player.strings().language());
                    Ok(match lesson.is_undefined() {
                        true => brief_of(scene.run().brief(), language),
                        false => brief_of(
                            &Lesson::brief_of(<$scene>::LESSONS, &text("lesson", lesson)?),
                            language,
                        ),
                    })
                }

                /// Gives the scene a title, a question or an answer. What is left out stays.
                #[wasm_bindgen(js_name = setWording)]
                pub fn set_wording(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "Partial<Wording>")] wording: &JsValue,
                ) -> Result<()> {
                    let run = self.0.player.scene_mut().run_mut();
                    match $crate::web::reworded(run.brief().clone(), wording)? {
                        brief if brief == *run.brief() => Ok(()),
                        brief => run.apply(Change::Reword(brief)),
                    }
                }

                /// What changes to the bodies mean: `"make"` belongs to the start, and `"do"` is taken
                /// back by `reset`. With `null`, they are a set-up only while time stands still.
                #[wasm_bindgen(getter, unchecked_return_type = "'make' | 'do' | null")]
                pub fn intent(&self) -> JsValue {
                    let intent = self.0.player.scene().run().intent;
                    intent.map_or(JsValue::NULL, |intent| intent.name().into())
                }

                #[doc(hidden)]
                #[wasm_bindgen(setter)]
                pub fn set_intent(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "'make' | 'do' | null")] name: &JsValue,
                ) -> Result<()> {
                    self.0.player.scene_unseen().run_mut().intent = $crate::web::intent(name)?;
                    Ok(())
                }

                /// Does what `seek` does, but leaves a long replay to the next ticks.
                pub fn scrub(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] step: &JsValue,
                ) -> Result<()> {
                    self.0.seek(step, &frame_deadline())
                }

                /// Tells whether there is something to keep. `scene` is another number for each scene
                /// that is opened. `version` is zero until that scene is changed, and is another number
                /// after each change.
                #[wasm_bindgen(unchecked_return_type = "{ scene: number, version: number }")]
                pub fn work(&self) -> JsValue {
                    let work = self.0.player.scene().run().work();
                    object([
                        ("scene", work.scene.into()),
                        ("version", work.version.into()),
                    ])
                }

                /// Lists every property, with its limits, its value and its default under the present
                /// scene.
                #[wasm_bindgen(unchecked_return_type = "Property[]")]
                pub fn properties(&self) -> js_sys::Array {
                    $crate::web::described(self.0.player.scene())
                }

                /// Returns the value of a property. Each property also has an accessor of its own name.
                #[wasm_bindgen(js_name = getProperty, unchecked_return_type = "Property['value']")]
                pub fn get_property(
                    &self,
                    #[wasm_bindgen(unchecked_param_type = "string")] key: &JsValue,
                ) -> Result<JsValue> {
                    $crate::web::property_value(self.0.player.scene(), key)
                }

                /// Changes a property, as its accessor does.
                #[wasm_bindgen(js_name = setProperty)]
                pub fn set_property(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "string")] key: &JsValue,
                    #[wasm_bindgen(unchecked_param_type = "Property['value']")] value: &JsValue,
                ) -> Result<()> {
                    let scene = self.0.player.scene_mut();
                    scene.set_property($crate::web::setting(scene, &text("key", key)?, value)?)
                }
            }
        };
    };
}

/// Presets, bodies, time and undo, which is all that the Toy's download has room for.
/// Each class writes its own `spawn`.
#[macro_export]
#[doc(hidden)]
macro_rules! basic_run_methods {
    ($class:ident) => {
        $crate::scene_methods!($class);
        $crate::undo_methods!($class);

        const _: () = {
            use wasm_bindgen::prelude::*;
            use $crate::runtime::run::{Playback, Running};
            use $crate::runtime::{BodyScene, Deadline, Result, STEPS_PER_SECOND};
            use $crate::web::{frame_deadline, number, object, text};

            #[wasm_bindgen]
            impl $class {
                /// Loads a preset or a lesson. A preset that is random gets a new layout each time.
                pub fn preset(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue,
                ) -> Result<()> {
                    self.0.player.scene_mut().preset(&text("preset", name)?)
                }

                /// The name of the preset or lesson that the scene came from, or an empty text.
                #[wasm_bindgen(getter = presetName)]
                pub fn preset_name(&self) -> String {
                    self.0.player.scene().preset_name().into()
                }

                /// The title that a document gave the scene, or an empty text. The title of a lesson is
                /// in `brief()`.
                #[wasm_bindgen(getter)]
                pub fn title(&self) -> String {
                    $crate::web::own_words(&self.0.player, |brief| &brief.title)
                }

                /// Makes the moment shown the start.
                #[wasm_bindgen(js_name = setStart)]
                pub fn set_start(&mut self) {
                    self.0.player.scene_mut().start_here();
                }

                /// Returns to the start. It keeps all that was made, and takes back all that was done
                /// since.
                pub fn reset(&mut self) {
                    self.0.player.scene_mut().reset();
                }

                /// Restarts the preset with another seed.
                pub fn reseed(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue,
                ) -> Result<()> {
                    let seed = $crate::web::seed("seed", seed)?;
                    self.0.player.scene_mut().reseed(seed);
                    Ok(())
                }

                /// Removes every body.
                pub fn clear(&mut self) {
                    self.0.player.scene_mut().clear();
                }

                /// How many bodies there are.
                #[wasm_bindgen(getter = bodyCount)]
                pub fn body_count(&self) -> usize {
                    self.0.player.scene().count()
                }

                /// Returns a copy of the bodies, with six numbers for each: x, y, vx, vy, mass and
                /// radius. The oldest comes first, except in the Galaxy, where each step changes the
                /// order.
                pub fn bodies(&self) -> Vec<f64> {
                    self.0.player.scene().bodies()
                }

                /// The seconds of play since the start, at sixty steps a second. Set it to show an
                /// earlier or a later moment, exactly as playing there would. A long way has
                /// `progress`, and `step(0)` finishes it.
                #[wasm_bindgen(getter = currentTime)]
                pub fn current_time(&self) -> f64 {
                    let run = self.0.player.scene().run();
                    run.position().saturating_sub(run.start_step()) as f64 / STEPS_PER_SECOND
                }

                #[doc(hidden)]
                #[wasm_bindgen(setter = currentTime)]
                pub fn set_current_time(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] seconds: &JsValue,
                ) -> Result<()> {
                    // A page that is pulled down past its top scrolls to less than zero.
                    let seconds = $crate::limits!(0, 1000000)
                        .check("currentTime", number("currentTime", seconds)?.max(0.0))?;
                    let step = self.0.player.scene().run().start_step()
                        + (seconds * STEPS_PER_SECOND + 0.5) as u64;
                    self.0.player.go_to(step, &frame_deadline());
                    Ok(())
                }

                /// Makes another simulation with the same start, past and view, on a canvas and at a
                /// size of its own. What you do to one leaves the other as it is.
                pub fn copy(
                    &self,
                    #[wasm_bindgen(unchecked_param_type = "Surface")] canvas: &JsValue,
                    #[wasm_bindgen(unchecked_optional_param_type = "CommonOptions")]
                    options: &JsValue,
                ) -> Result<Self> {
                    let mut copy = Self::new(canvas, options)?;
                    copy.0.player.copy_from(&self.0.player);
                    Ok(copy)
                }

                /// Returns the oldest and the newest step that can be visited, and the one that is
                /// shown.
                #[wasm_bindgen(
                    unchecked_return_type = "{ oldest: number, position: number, newest: number }"
                )]
                pub fn timeline(&self) -> JsValue {
                    let run = self.0.player.scene().run();
                    let (oldest, newest) = run.span().into_inner();
                    let steps = [
                        ("oldest", oldest),
                        ("position", run.position()),
                        ("newest", newest),
                    ];
                    object(steps.map(|(key, step)| (key, (step as f64).into())))
                }

                /// Pauses, and goes to the nearest step of the timeline. Playing on repeats what
                /// happened, and acting starts another future.
                pub fn seek(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] step: &JsValue,
                ) -> Result<()> {
                    self.0.seek(step, &Deadline::NONE)
                }
            }
        };
    };
}
