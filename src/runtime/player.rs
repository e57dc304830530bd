use super::clock::Clock;
use super::document::{self, Field};
use super::run::Running;
use super::save::{self, checked_fields, damaged, envelope, with_header};
use super::{
    Deadline, Frame, Gesture, Input, Persist, Purpose, Result, Scene, Screen, Strings, Undo,
};
use crate::limits;
use crate::view::{Painter, Theme, crosshair};

/// Runs a scene in real time: keeps its clock, routes its input and knows when it needs drawing.
#[derive(Clone, Debug)]
pub struct Player<S> {
    scene: S,
    screen: Screen,
    clock: Clock,
    gesture: Gesture,
    strings: Strings,
    theme: &'static Theme,
    locked: bool,
    bare: bool,
    paused: bool,
    reduced_motion: bool,
    blend: f64,
    undrawn_steps: u32,
    stale: bool,
}

impl<S: Scene> Player<S> {
    /// Plays a scene that was made for `screen`.
    pub fn new(scene: S, screen: Screen) -> Self {
        Self {
            scene,
            screen,
            clock: Clock::default(),
            gesture: Gesture::default(),
            strings: Strings::default(),
            theme: &Theme::DARK,
            locked: false,
            bare: false,
            paused: false,
            reduced_motion: false,
            blend: 1.0,
            undrawn_steps: 0,
            stale: true,
        }
    }

    /// The scene, to read.
    pub fn scene(&self) -> &S {
        &self.scene
    }

    /// The scene, to change. The next tick redraws it, even while paused.
    pub fn scene_mut(&mut self) -> &mut S {
        self.stale = true;
        &mut self.scene
    }

    /// The scene, for a call that needs `&mut` but leaves the picture as it is.
    pub fn scene_unseen(&mut self) -> &mut S {
        &mut self.scene
    }

    /// Runs the steps that are due at `now_ms`. Returns whether more frames are wanted.
    pub fn tick(&mut self, now_ms: f64, deadline: &Deadline) -> bool {
        let elapsed = self.clock.elapsed(now_ms);
        let seeking = (self.scene.playback()).is_some_and(|run| {
            run.next_frame();
            run.catch_up(deadline)
        });
        let busy = seeking | self.scene.update(elapsed, deadline) | self.gesture.hold_until(now_ms);
        let awaits_past = self.scene.playback().is_some_and(|run| run.awaits_past());
        let waiting = seeking || awaits_past || self.scene.progress().is_some();
        let running = !self.paused && !self.scene.at_rest();
        if running && !waiting {
            self.clock.owe(elapsed * self.scene.pace());
            self.run_due_steps(deadline);
        }
        // The past gets only the time that the present has left.
        let busy = busy | (self.scene.playback()).is_some_and(|run| run.recall(deadline));
        self.stale |= busy || running;
        let wanted = busy || waiting || running;
        if !wanted {
            self.clock.restart();
        }
        wanted
    }

    fn run_due_steps(&mut self, deadline: &Deadline) {
        while self.clock.is_due() && self.scene.step_until(deadline) {
            self.clock.pay();
            self.undrawn_steps = self.undrawn_steps.saturating_add(1);
            if deadline.passed() {
                break;
            }
        }
        self.clock.forgive();
        self.blend = self.clock.owed.clamp(0.0, 1.0);
    }

    /// Takes `count` steps, whether paused or not. Zero steps finish every long job.
    pub fn step(&mut self, count: u32) {
        if count == 0 {
            self.scene.finish();
        }
        for _ in 0..count {
            self.scene.step();
        }
        self.undrawn_steps = self.undrawn_steps.saturating_add(count);
        self.show_latest();
    }

    fn show_latest(&mut self) {
        self.blend = 1.0;
        self.stale = true;
    }

    /// Whether anything changed since the last drawing.
    pub fn is_stale(&self) -> bool {
        self.stale
    }

    /// Draws the scene and the keyboard's cursor.
    pub fn draw(&mut self, painter: &mut dyn Painter) {
        let frame = Frame {
            screen: self.screen,
            blend: self.blend,
            steps: std::mem::take(&mut self.undrawn_steps),
            reduced_motion: self.reduced_motion,
            locked: self.locked || self.bare,
            bare: self.bare,
            drag: self.gesture.drag(),
            theme: self.theme,
            strings: &self.strings,
        };
        self.scene.draw(painter, &frame);
        if let Some(cursor) = self.gesture.cursor() {
            crosshair(painter, cursor, self.theme);
        }
        self.stale = false;
    }

    /// Whether the clock is stopped.
    pub fn paused(&self) -> bool {
        self.paused
    }

    /// Stops or starts the clock. Time spent paused is not made up.
    pub fn set_paused(&mut self, paused: bool) {
        if paused != self.paused {
            self.paused = paused;
            if let Some(run) = self.scene.playback() {
                run.set_paused(paused);
            }
            self.scene.set_paused(paused);
            self.clock.restart();
            // A paused scene may show more, such as handles to drag.
            self.stale = true;
        }
    }

    /// Whether trails, pulses and the like are left out.
    pub fn reduced_motion(&self) -> bool {
        self.reduced_motion
    }

    /// Leaves out trails, pulses and the like, or brings them back.
    pub fn set_reduced_motion(&mut self, reduced: bool) {
        self.reduced_motion = reduced;
        self.stale = true;
    }

    /// The colours that it draws with.
    pub fn theme(&self) -> &'static Theme {
        self.theme
    }

    /// Draws with other colours.
    pub fn set_theme(&mut self, theme: &'static Theme) {
        self.theme = theme;
        self.stale = true;
    }

    /// Whether pointers and keys may only look.
    pub fn locked(&self) -> bool {
        self.locked
    }

    /// Lets pointers and keys only look, or change the scene again.
    pub fn set_locked(&mut self, locked: bool) {
        self.locked = locked;
        self.gesture(Gesture::cancel);
    }

    /// Whether only the picture is drawn.
    pub fn bare(&self) -> bool {
        self.bare
    }

    /// Leaves out the labels that nobody asked for, or brings them back.
    pub fn set_bare(&mut self, bare: bool) {
        self.bare = bare;
        self.stale = true;
    }

    /// Whether a press is taken for a pan, because the scene is locked.
    pub fn only_pans(&self) -> bool {
        self.locked && self.scene.is_changed_by_drag()
    }

    /// The page's words.
    pub fn strings(&self) -> &Strings {
        &self.strings
    }

    /// Replaces the words written on the canvas.
    pub fn set_strings(&mut self, strings: Strings) {
        self.strings = strings;
        self.stale = true;
    }

    /// The surface.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// Moves to another surface.
    pub fn resize(&mut self, screen: Screen) {
        self.screen = screen;
        self.scene_mut().resize(screen);
    }

    /// Lets `change` act on the gesture, and hands the input that comes of it to the scene.
    pub fn gesture(&mut self, change: impl FnOnce(&mut Gesture) -> Option<Input>) {
        let cursor = self.gesture.cursor();
        if let Some(input) = change(&mut self.gesture) {
            self.scene_mut().input(input);
        }
        self.stale |= cursor != self.gesture.cursor();
    }

    /// Acts on a `KeyboardEvent.key`. Returns whether the key was used.
    pub fn key(&mut self, key: &str, fine: bool) -> bool {
        if self.only_pans() && matches!(key, "Enter" | " ") {
            return false;
        }
        if key == "Escape" && self.gesture.drag().is_some() {
            self.scene.escape();
        }
        let size = self.screen.size;
        let mut used = false;
        self.gesture(|gesture| gesture.key(key, fine, size).inspect(|_| used = true)?);
        used
    }

    /// Pauses and goes to `step` of the scene's timeline. What `deadline` leaves undone, the next
    /// ticks finish.
    pub fn seek(&mut self, step: u64, deadline: &Deadline) {
        self.gesture(Gesture::cancel);
        self.set_paused(true);
        let newest = self.scene.playback().map_or(0, |run| *run.span().end());
        self.go_to(step.min(newest), deadline);
    }

    /// Heads for `step`, played yet or not, and leaves the clock as it is.
    pub fn go_to(&mut self, step: u64, deadline: &Deadline) {
        if let Some(run) = self.scene.playback() {
            run.seek(step);
            run.catch_up(deadline);
        }
        self.scene.jumped();
        self.show_latest();
    }

    /// How far a long job is, from 0 to 1, while there is one.
    pub fn progress(&mut self) -> Option<f64> {
        (self.scene.progress()).or_else(|| self.scene.playback()?.progress())
    }
}

impl<S: Running> Player<S> {
    /// Takes on the run of `original` and how it is shown. The two then go their own ways.
    pub fn copy_from(&mut self, original: &Self) {
        (self.theme, self.bare) = (original.theme, original.bare);
        self.strings = original.strings.clone();
        self.scene.run_mut().copy_from(original.scene.run());
        self.scene.copied_from(&original.scene);
        self.scene.jumped();
    }
}

impl<S: Scene + Undo> Player<S> {
    /// Takes back the latest action, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.return_by(S::undo)
    }

    /// Takes back the latest undo, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.return_by(S::redo)
    }

    fn return_by(&mut self, go: fn(&mut S) -> bool) -> bool {
        self.gesture(Gesture::cancel);
        let has_gone = go(self.scene_mut());
        if self.scene.playback().is_some_and(|run| run.is_paused()) {
            self.set_paused(true);
        }
        has_gone
    }
}

impl<S: Scene + Persist> Player<S> {
    /// The moment shown, the start and the past, as versioned text.
    pub fn save(&self) -> String {
        self.save_for(Purpose::File)
    }

    /// A save that holds what `purpose` needs.
    pub fn save_for(&self, purpose: Purpose) -> String {
        let mut contents = self.scene.contents(purpose);
        contents.core = contents.core.unless("paused", self.paused, false);
        if purpose != Purpose::Link {
            // A backlog is this device's own.
            contents.core = contents.core.unless("owed", self.clock.owed.min(1.0), 0.0);
        }
        save::encode::<S>(contents, purpose)
    }

    /// Resumes from a save of any released version. On an error nothing changes.
    pub fn restore(&mut self, text: &str) -> Result<()> {
        let (contents, working_state) = save::decode::<S>(text)?;
        (self.resume(&Field::root(&contents), &working_state)).map_err(|_| damaged())
    }

    fn resume(&mut self, contents: &Field, working_state: &[u8]) -> Result<()> {
        let contents = contents.fields(&[])?;
        let paused = contents.flag("paused")? == Some(true);
        let owed = contents.number("owed", limits!(-1, 1))?.unwrap_or(0.0);
        self.scene.restore(&contents, working_state)?;
        self.set_paused(paused);
        self.begin_at(owed);
        Ok(())
    }

    /// The moment shown, as the text of a document.
    pub fn document(&self) -> String {
        document::readable(&with_header::<S>(self.scene.document()))
    }

    /// Opens a document, which becomes the start; or a save, or a file that the scene imports. On
    /// an error nothing changes.
    pub fn load(&mut self, text: &str) -> Result<()> {
        // The Toy's download has no room for this.
        let code = cfg!(feature = "comforts")
            .then(|| document::unfenced(text))
            .flatten();
        let text = code.as_deref().unwrap_or(text);
        if envelope::is_save(text) {
            return self.restore(text);
        }
        self.scene.import(text).unwrap_or_else(|| {
            let document = document::parse(text)?;
            self.scene
                .load(&checked_fields::<S>(&Field::root(&document))?)
        })?;
        self.begin_at(0.0);
        Ok(())
    }

    fn begin_at(&mut self, owed: f64) {
        self.gesture(Gesture::cancel);
        self.clock.owed = owed;
        self.clock.restart();
        self.show_latest();
    }
}
