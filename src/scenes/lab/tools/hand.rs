//! What a press and a drag do: drop, fling, select, move, throw, adjust and measure.

use glam::DVec2;

use super::aim::{REACH, adjustment, aimed_ball, ruler_ends, ruler_point};
use super::editor::Editor;
use super::snap::snapped_place;
use super::tool::Tool;
use crate::runtime::{Drag, Input, Launch};
use crate::scenes::lab::model::{Action, Figures};
use crate::scenes::lab::view::{Grip, Mode, Picture, SLACK};

/// The pointer or the keyboard's cursor, and what it holds.
#[derive(Default)]
pub struct Hand {
    tool: Option<Tool>,
}

impl Hand {
    /// What it is doing.
    pub fn tool(&self) -> Option<Tool> {
        self.tool
    }

    /// Acts on the user's input.
    pub fn input(&mut self, input: Input, editor: &mut Editor) {
        match input {
            Input::Press(drag) => self.press(&drag, editor),
            Input::Move(drag) => self.follow(&drag, editor),
            Input::Release(drag) => self.release(&drag, editor),
            Input::Cancel => self.put_back(editor),
            Input::View { .. } => {}
        }
    }

    /// Before a step: draws the held ball towards the hand.
    pub fn pull(&mut self, editor: &mut Editor) {
        if let Some(Tool::Carry {
            id,
            target: Some(target),
            is_pulled,
            ..
        }) = &mut self.tool
        {
            *is_pulled = true;
            editor.pull(*id, *target);
        }
    }

    fn press(&mut self, drag: &Drag, editor: &mut Editor) {
        editor.begin_drag();
        self.tool = tool_at(&editor.picture(), drag.from);
        match self.tool {
            Some(Tool::Carry { id, .. } | Tool::Adjust(Grip::Velocity(id) | Grip::Push(id))) => {
                editor.view().selected = Some(id);
                editor.events().push("select", &[("id", id.into())]);
            }
            Some(Tool::Aim) | None => editor.view().selected = None,
            Some(Tool::Measure { .. } | Tool::Adjust(_)) => {}
        }
    }

    fn follow(&mut self, drag: &Drag, editor: &mut Editor) {
        let picture = editor.picture();
        match &mut self.tool {
            Some(Tool::Aim) if drag.keyboard && picture.display.mode == Mode::Fling => {
                Launch::of(&aimed_ball(&picture, drag)).report_aim(editor.events());
            }
            // A tap only selects, and leaves the experiment alone.
            _ if drag.is_tap() => {}
            Some(Tool::Carry { offset, target, .. }) => {
                *target = Some(picture.viewport.to_world(drag.to) + *offset);
                if picture.is_paused {
                    self.put_down(editor);
                }
            }
            &mut Some(Tool::Adjust(grip)) => {
                if let Some(action) = adjustment(&picture, grip, drag.to) {
                    editor.drag(action);
                }
            }
            &mut Some(Tool::Measure { fixed }) => {
                editor.view().ruler_ends = Some([fixed, ruler_point(&picture, drag.to)]);
            }
            Some(Tool::Aim) | None => {}
        }
    }

    /// Puts the held ball where it is wanted.
    fn put_down(&self, editor: &mut Editor) {
        let picture = editor.picture();
        if let Some(Tool::Carry {
            id,
            target: Some(target),
            ..
        }) = self.tool
            && let Some(&body) = picture.world.balls().get(id)
        {
            let place = snapped_place(&picture, id, body, picture.world.area().nearest(target));
            editor.drag(Action::Drag(id, Figures::at(place)));
        }
    }

    fn release(&mut self, drag: &Drag, editor: &mut Editor) {
        self.follow(drag, editor);
        match self.tool {
            Some(Tool::Carry { is_pulled, .. }) if !is_pulled => self.put_down(editor),
            Some(Tool::Aim) => editor.toss(aimed_ball(&editor.picture(), drag)),
            _ => {}
        }
        self.tool = None;
    }

    /// A drag that is abandoned while time stands leaves its ball as it was.
    fn put_back(&mut self, editor: &mut Editor) {
        let is_thrown = |tool| matches!(tool, Tool::Carry { is_pulled, .. } if is_pulled);
        if self.tool.take().is_some_and(|tool| !is_thrown(tool)) && editor.picture().is_paused {
            editor.retract_drag();
        }
    }
}

/// What a press at `pixel` takes.
fn tool_at(picture: &Picture, pixel: DVec2) -> Option<Tool> {
    let (viewport, balls) = (picture.viewport, picture.world.balls());
    if picture.display.ruler {
        let is_taken = |end: DVec2| viewport.to_screen(end).distance(pixel) < REACH;
        let fixed = match ruler_ends(picture) {
            [first, second] if is_taken(second) => first,
            [first, second] if is_taken(first) => second,
            _ => ruler_point(picture, pixel),
        };
        return Some(Tool::Measure { fixed });
    }
    let point = viewport.to_world(pixel);
    let reach = balls.at(point, 0.0).map_or(REACH, |_| 0.5 * REACH);
    let handles =
        (picture.handles().into_iter()).map(|(grip, handle)| (grip, handle.distance(pixel)));
    let nearest = handles.min_by(|a, b| a.1.total_cmp(&b.1));
    if let Some((grip, _)) = nearest.filter(|(_, distance)| *distance < reach) {
        return Some(Tool::Adjust(grip));
    }
    let adds = picture.display.mode != Mode::Move;
    let slack = if adds { SLACK } else { REACH };
    match balls.at(point, slack / viewport.scale) {
        Some(id) => Some(Tool::Carry {
            id,
            offset: balls.get(id)?.position - point,
            target: None,
            is_pulled: false,
        }),
        None => (adds && point == picture.world.area().nearest(point)).then_some(Tool::Aim),
    }
}
