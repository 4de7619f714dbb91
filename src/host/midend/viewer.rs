//! The replay viewer: a bar of controls under the game's picture, and the pace of a recording.

use std::time::{Duration, Instant};

use super::key_help::KeyHelp;
use super::timeline::Timeline;
use super::{Action, Event, Game, words};
use crate::base::Message;
use crate::base::Rules;
use crate::gfx::{Point, Rect, Scene, Size, Symbol};
use crate::input::{Button, Chord, Input, Keysym, syms};
use crate::ui::{self, Form, Theme};

/// In quarters of the speed of play.
const SPEEDS: [(u32, &str); 7] = [
    (1, "¼×"),
    (2, "½×"),
    (4, "1×"),
    (8, "2×"),
    (16, "4×"),
    (32, "8×"),
    (64, "16×"),
];
const NORMAL_SPEED: usize = 2;
/// At a high speed, several actions are shown in one frame.
const SHORTEST_FRAME: Duration = Duration::from_millis(8);
/// Time lost beyond this, to a stopped process or a hidden window, is not made up.
const MAX_LAG: Duration = Duration::from_millis(250);
const SKIPS_PER_RECORDING: u32 = 10;
const MARGIN: i32 = 8;
const KNOB: Size = Theme::KNOB;
const BACK: Symbol = Symbol(&[(10, 3), (5, 8), (10, 13)]);
const FORWARD: Symbol = Symbol(&[(6, 3), (11, 8), (6, 13)]);

#[derive(Clone, Copy, PartialEq)]
enum Control {
    Pause,
    StepBack,
    StepForward,
    Slower,
    Faster,
    SkipBack,
    SkipForward,
    Start,
    End,
    PlayOn,
    Close,
    Speed,
    SeekBar,
    Time,
}

const KEYS: [(Control, &[Keysym], Message); 11] = [
    (Control::Pause, &[syms::space], words::PAUSE_HELP),
    (Control::StepBack, &[syms::Left], words::STEP_BACK),
    (Control::StepForward, &[syms::Right], words::STEP_FORWARD),
    (Control::Slower, &[syms::Down, syms::minus], words::SLOWER),
    (Control::Faster, &[syms::Up, syms::plus], words::FASTER),
    (Control::SkipBack, &[syms::Prior], words::SKIP_BACK),
    (Control::SkipForward, &[syms::Next], words::SKIP_FORWARD),
    (Control::Start, &[syms::Home], words::TO_START),
    (Control::End, &[syms::End], words::TO_END),
    (Control::PlayOn, &[syms::Return], words::PLAY_ON),
    (Control::Close, &[syms::Escape], words::CLOSE),
];

/// What came of an input to the viewer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    Handled,
    /// Another position is on show.
    Jumped,
    PlayOn,
    Close,
}

pub struct Viewer<G: Game> {
    pub timeline: Timeline<G>,
    form: Form<Control>,
    theme: Theme,
    /// The pause button's captions: in play, and paused.
    captions: [String; 2],
    /// When the last action was due. `None` while paused.
    shown_at: Option<Instant>,
    is_seeking: bool,
}

impl<G: Game> Viewer<G> {
    pub fn new(timeline: Timeline<G>, theme: &Theme, now: Instant) -> Self {
        let captions = [words::PAUSE, words::PLAY].map(|it| it.text().to_owned());
        let width = |text: &str| theme.bold.width(text);
        let length = minutes_and_seconds(timeline.length());
        let pause_width = width(&captions[0]).max(width(&captions[1])) + width("nnn");
        let content = ui::column([
            ui::row([
                ui::heading(words::REPLAY.text()),
                ui::space(KNOB).id(Control::SeekBar).stretch(),
                ui::label("")
                    .id(Control::Time)
                    .min_width(width(&format!("{length} / {length}"))),
                ui::button(Control::Close, words::CLOSE.text()),
            ]),
            ui::row([
                ui::symbol_button(Control::StepBack, BACK),
                ui::button(Control::Pause, &captions[0]).min_width(pause_width),
                ui::symbol_button(Control::StepForward, FORWARD),
                ui::choice(Control::Speed, SPEEDS.map(|it| it.1), NORMAL_SPEED),
                ui::spring(),
                ui::button(Control::PlayOn, words::PLAY_ON.text()),
            ])
            .gap(4),
        ]);
        let mut viewer = Self {
            timeline,
            form: Form::strip(theme, content.gap(4).padded(MARGIN)),
            theme: theme.clone(),
            captions,
            shown_at: Some(now),
            is_seeking: false,
        };
        viewer.update_controls();
        viewer
    }

    pub fn key_help() -> Vec<KeyHelp> {
        let line = |(_, keys, function): (_, &[Keysym], Message)| KeyHelp {
            caps: keys.iter().map(|&key| Chord::plain(key).cap()).collect(),
            function: function.text().to_owned(),
        };
        KEYS.map(line).into()
    }

    /// The least that the bar needs.
    pub fn size(&self) -> Size {
        self.form.natural_size()
    }

    /// Puts the bar at the foot of a picture.
    pub fn place(&mut self, picture: Size) {
        self.form.place(self.area(picture), picture);
    }

    fn area(&self, picture: Size) -> Rect {
        let height = self.size().height;
        Rect::new(0, picture.height - height, picture.width, height)
    }

    pub fn has_popup(&self) -> bool {
        self.form.has_popup()
    }

    /// Whether it is slow enough for sounds to make sense.
    pub fn is_audible(&self) -> bool {
        self.form.selected(Control::Speed) <= NORMAL_SPEED + 1
    }

    /// When the next action is due.
    fn due(&self) -> Option<Instant> {
        let quarters = SPEEDS[self.form.selected(Control::Speed)].0;
        let shown_at = self.shown_at.filter(|_| !self.is_seeking)?;
        Some(shown_at + self.timeline.wait()? * 4 / quarters)
    }

    pub fn alarm(&self) -> Option<Instant> {
        Some(self.due()?.max(self.shown_at? + SHORTEST_FRAME))
    }

    /// Applies the next action, if it is due.
    pub fn advance(&mut self, now: Instant) -> Option<(Action<G>, Vec<Event<G>>)> {
        let due = self.due().filter(|due| *due <= now)?;
        self.shown_at = Some(if now - due > MAX_LAG { now } else { due });
        self.timeline.advance()
    }

    /// Leaves out the time since the last action, as while a dialog is open.
    pub fn hold(&mut self, now: Instant) {
        self.shown_at = self.shown_at.map(|_| now);
    }

    /// At the end, starts again.
    pub fn toggle_pause(&mut self, now: Instant) -> Reply {
        if self.timeline.wait().is_none() {
            self.shown_at = Some(now);
            return self.seek(Duration::ZERO, now);
        }
        self.shown_at = self.shown_at.is_none().then_some(now);
        Reply::Handled
    }

    /// `None` if the input is not the viewer's.
    pub fn input(&mut self, input: &Input, now: Instant) -> Option<Reply> {
        let bar = self.form.area(Control::SeekBar);
        let control = match (self.form.input(input), input) {
            (Some(ui::Event::Pressed(control) | ui::Event::Changed(control)), _) => control,
            (Some(_), _) => return Some(Reply::Handled),
            (None, Input::KeyDown(key)) if !key.modifiers.control && !key.modifiers.alt => {
                let mut keys = KEYS.into_iter();
                let (control, ..) = keys.find(|it| it.1.iter().any(|&symbol| key.is(symbol)))?;
                let is_once = matches!(control, Control::Pause | Control::PlayOn | Control::Close);
                (!key.repeat || !is_once).then_some(control)?
            }
            (None, Input::ButtonDown(click))
                if click.button == Button::Left && bar.contains(click.at) =>
            {
                self.is_seeking = true;
                return Some(self.seek_to_point(click.at, now));
            }
            (None, Input::Motion(at)) if self.is_seeking => {
                return Some(self.seek_to_point(*at, now));
            }
            (None, Input::ButtonUp(_)) if self.is_seeking => {
                self.is_seeking = false;
                self.hold(now);
                return Some(Reply::Handled);
            }
            _ => return None,
        };
        Some(self.operate(control, now))
    }

    fn operate(&mut self, control: Control, now: Instant) -> Reply {
        let (time, length) = (self.timeline.time(), self.timeline.length());
        let (speed, skip) = (
            self.form.selected(Control::Speed),
            length / SKIPS_PER_RECORDING,
        );
        match control {
            Control::Pause => return self.toggle_pause(now),
            Control::StepBack | Control::StepForward => {
                self.shown_at = None;
                if control == Control::StepBack {
                    self.timeline.step_back();
                } else {
                    self.timeline.step_forward();
                }
                return Reply::Jumped;
            }
            Control::Slower => self
                .form
                .set_selected(Control::Speed, speed.saturating_sub(1)),
            Control::Faster => {
                (self.form).set_selected(Control::Speed, (speed + 1).min(SPEEDS.len() - 1))
            }
            Control::SkipBack => return self.seek(time.saturating_sub(skip), now),
            Control::SkipForward => {
                let next = self.timeline.wait().unwrap_or_default();
                return self.seek(time + skip.max(next), now);
            }
            Control::Start => return self.seek(Duration::ZERO, now),
            Control::End => return self.seek(Duration::MAX, now),
            Control::PlayOn if !self.timeline.rules().is_over() => return Reply::PlayOn,
            Control::Close => return Reply::Close,
            Control::PlayOn | Control::Speed | Control::SeekBar | Control::Time => {}
        }
        self.hold(now);
        Reply::Handled
    }

    fn seek(&mut self, time: Duration, now: Instant) -> Reply {
        self.timeline.seek(time);
        self.hold(now);
        Reply::Jumped
    }

    /// How far the knob can move.
    fn travel(&self) -> i32 {
        (self.form.area(Control::SeekBar).width - KNOB.width).max(1)
    }

    fn seek_to_point(&mut self, at: Point, now: Instant) -> Reply {
        let along = at.x - self.form.area(Control::SeekBar).x - KNOB.width / 2;
        let along = along.clamp(0, self.travel()) as u32;
        self.seek(self.timeline.length() * along / self.travel() as u32, now)
    }

    pub fn update_controls(&mut self) {
        let (timeline, form) = (&self.timeline, &mut self.form);
        let is_still = self.shown_at.is_none() || timeline.wait().is_none();
        let [time, length] = [timeline.time(), timeline.length()].map(minutes_and_seconds);
        form.set_text(Control::Pause, &self.captions[usize::from(is_still)]);
        form.set_text(Control::Time, &format!("{time} / {length}"));
        form.set_enabled(Control::PlayOn, !timeline.rules().is_over());
    }

    pub fn draw(&self, scene: &mut Scene) {
        let (theme, area) = (&self.theme, self.area(scene.size()));
        scene.fill(area, theme.face);
        theme.rule(scene, area);
        let bar = self.form.area(Control::SeekBar);
        let [time, length] =
            [self.timeline.time(), self.timeline.length()].map(|it| it.as_millis());
        let along = (self.travel() as u128 * time / length.max(1)) as i32;
        theme.slider(scene, bar, along, false);
        self.form.draw(scene);
    }
}

/// As `3:07`.
fn minutes_and_seconds(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}
