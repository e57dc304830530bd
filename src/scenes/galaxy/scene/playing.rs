//! The Galaxy in real time: work that fits between frames, and the user's input.

use super::Galaxy;
use crate::runtime::run::Playback;
use crate::runtime::{Deadline, Events, Frame, Input, Scene, Screen};
use crate::scenes::galaxy::throw::{aimed, preview};
use crate::scenes::galaxy::view::backdrop;
use crate::view::Painter;

impl Scene for Galaxy {
    fn step(&mut self) {
        self.advance(|| false);
    }

    fn step_until(&mut self, deadline: &Deadline) -> bool {
        let started_ms = deadline.now_ms();
        let finished = self.advance(self.backdrop.time_limit(*deadline));
        self.stopwatch
            .record(deadline.now_ms() - started_ms, finished);
        finished
    }

    fn update(&mut self, elapsed_seconds: f64, deadline: &Deadline) -> bool {
        self.backdrop.begin_frame(self.framing.backdrop, deadline);
        let (mut stars, goal) = self.stars();
        if stars.progress(&goal).is_none() {
            return false;
        }
        let (before, had_stars) = (stars.place().step, stars.swarm().is_some());
        stars.catch_up(&goal, self.backdrop.time_limit(*deadline));
        let taken = stars.place().step - before;
        drop(stars);
        (self.replay_speed).record(had_stars.then_some((taken, elapsed_seconds)));
        true
    }

    fn progress(&self) -> Option<f64> {
        let (stars, goal) = self.stars();
        stars.progress(&goal)
    }

    fn finish(&mut self) {
        self.run.finish();
        let (mut stars, goal) = self.stars();
        stars.arrived(&goal);
    }

    fn pace(&self) -> f64 {
        let share = match self.framing.backdrop {
            true => backdrop::PACE,
            false => 1.0,
        };
        share * self.run.view.look().speed
    }

    fn set_paused(&mut self, paused: bool) {
        if paused {
            self.stop_shown_replay();
        }
    }

    fn draw(&self, painter: &mut dyn Painter, frame: &Frame) {
        let (mut stars, goal) = self.stars();
        if !self.is_resized.take() && !stars.are_being_made() {
            stars.make(&goal, || false);
        }
        (self.picture.borrow_mut()).paint(painter, self.subject(&stars, &goal), frame);
        if let Some(drag) = &frame.drag {
            preview(painter, drag, &self.run.view);
        }
    }

    fn resize(&mut self, screen: Screen) {
        self.screen = screen;
        self.run.view.set_stage(screen.size, self.framing);
        self.is_resized.set(true);
    }

    fn input(&mut self, input: Input) {
        match input {
            Input::Release(drag) => self.throw(&drag),
            Input::Press(drag) | Input::Move(drag) if drag.keyboard => {
                let addition = aimed(&drag, &self.run.view, self.run.model());
                addition.launch.report_aim(&mut self.run.events);
            }
            Input::View {
                shift,
                about,
                factor,
            } => self.run.view.pan_and_zoom(shift, about, factor),
            _ => {}
        }
    }

    fn events(&mut self) -> &mut Events {
        &mut self.run.events
    }

    fn playback(&mut self) -> Option<&mut dyn Playback> {
        Some(&mut self.run)
    }

    fn jumped(&mut self) {
        // Undo may bring back a camera that was made for another stage.
        self.run.view.set_stage(self.screen.size, self.framing);
        (self.stopwatch, self.replay_speed, self.backdrop.was_renewed) = Default::default();
    }
}
