//! What a game supplies to the midend.

use std::time::Duration;

use super::Midend;
use super::commands::{Command, CommandTable};
use super::keymap::Keymap;
use crate::base::{Message, Result, Rules};
use crate::gfx::{Layout, Look, Picture, Rect, Scene};
use crate::host::{Cursor, DEFAULT_TICK, Launch, Pace, Tick, WantedColour};
use crate::input::{Input, Key};
use crate::scores::{Category, Placing, Score, Spec};
use crate::settings::{Offset, Settings};
use crate::ui::Theme;

pub type Setup<G> = <<G as Game>::Rules as Rules>::Setup;
pub type Action<G> = <<G as Game>::Rules as Rules>::Action;
pub type Event<G> = <<G as Game>::Rules as Rules>::Event;

/// Whether a game runs on a clock, which decides when it waits and pauses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// It waits for the player anyway.
    Turns,
    /// Its time is the score. The clock stops for a dialog, and iconifying pauses it.
    Stopwatch,
    /// Things move. It waits for a first key, and stops without the focus too.
    RealTime(OnReturn),
}

/// What a real-time game does when the focus comes back, or a dialog closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnReturn {
    GoesOn,
    StaysPaused,
}

/// Whether a game has dealt with an input or a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled {
    Yes,
    No,
}

/// A place in the window, in the units of the part that it lies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptArea {
    Field(Rect),
    Controls(Rect),
}

/// A game's picture and commands. The items without a default are all that a simple game needs.
pub trait Game: Sized + 'static {
    type Rules: Rules;
    type Command: Copy + PartialEq + 'static;

    const COMMANDS: &'static CommandTable<Self::Command>;
    const SCORES: Option<&'static Spec>;
    const TIMING: Timing = Timing::Turns;
    /// Whether it opens in [`Phase::Title`](super::Phase::Title).
    const HAS_TITLE: bool = false;
    /// Of a fresh seed. A game whose players pass seeds on keeps them short.
    const SEED_BITS: u32 = u64::BITS;
    /// Whether its own window says that a game is practice, so that an undo needs no notice.
    const SHOWS_PRACTICE: bool = false;

    fn new(launch: &Launch) -> Result<Self>;

    /// What the next game starts from.
    fn setup(&self) -> Setup<Self>;

    /// The size of the field, and the room that the controls take. The window follows it.
    fn layout(&self, midend: &Midend<Self>) -> Layout;

    /// The field, in its own units.
    fn draw(&self, scene: &mut Scene, midend: &Midend<Self>);

    /// Where the midend may say that the game is ready, paused or over.
    fn prompt_area(&self, midend: &Midend<Self>) -> Option<PromptArea>;

    /// `key` is the press that gave the command, if one did.
    fn command(&mut self, command: Self::Command, key: Option<&Key>, midend: &mut Midend<Self>);

    /// How long a replay waits before it shows this action.
    fn watch_time(rules: &Self::Rules, action: &Action<Self>) -> Duration;

    /// The score as it stands, if the game would have one were it to end now.
    fn score(rules: &Self::Rules) -> Option<Score>;

    // Starting.

    /// For the midend's dialogs and messages.
    fn theme(look: &Look) -> Theme {
        Theme::new(look)
    }

    /// A game overrides this to set default keys and labels that its table cannot know.
    fn keymap(settings: &Settings) -> Keymap<Self::Command> {
        Keymap::new(Self::COMMANDS, settings)
    }

    /// Whether the computer plays in the player's place.
    fn is_autoplay(&self) -> bool {
        false
    }

    /// Whether the command line asks for another kind of game than this saved one.
    fn is_other_kind(&self, _saved: &Self::Rules, _settings: &Settings) -> bool {
        false
    }

    /// Called once, before the window opens.
    fn started(&mut self, _midend: &mut Midend<Self>) {}

    // What the rules' states mean.

    /// Whether a game that has begun and is not over is worth saving, and asking about.
    fn is_worth_saving(_rules: &Self::Rules) -> bool {
        true
    }

    /// Whether the action changes the picture, so that a single step of a replay ends with it.
    fn is_visible(_rules: &Self::Rules, _action: &Action<Self>) -> bool {
        true
    }

    /// Replaces the usual question before a game is discarded, if that costs the player more than
    /// the game. It is not asked of a practice game.
    fn discard_warning(_rules: &Self::Rules) -> Option<Message> {
        None
    }

    /// The score table that a game belongs to.
    fn category(_rules: &Self::Rules) -> Category {
        Category::MAIN
    }

    /// The heading of that table, if the game is played on the player's own data.
    fn own_label(_rules: &Self::Rules) -> Option<String> {
        None
    }

    /// A sentence on how the game ended.
    fn result(&self, midend: &Midend<Self>) -> Option<String> {
        Some(format!("{}.", midend.rules().outcome()))
    }

    /// How to go on, where that is not by the pause key or the new-game key.
    fn advice(&self, _midend: &Midend<Self>) -> Option<String> {
        None
    }

    // Input.

    /// All input that is no command: the pointer, releases, unbound keys, and the keys of moves
    /// while no game is running. A replay keeps the keys to itself. [`Midend::in_field`] gives
    /// the pointer in the field's units.
    fn input(&mut self, _input: &Input, _midend: &mut Midend<Self>) -> Handled {
        Handled::No
    }

    /// Whether [`Game::input`] should see each key before it is taken for a command.
    fn has_keyboard(&self) -> bool {
        false
    }

    /// Lets a game carry out one of the midend's commands in its own way, except in a replay.
    fn standard_command(
        &mut self,
        _command: Command<Self::Command>,
        _key: Option<&Key>,
        _midend: &mut Midend<Self>,
    ) -> Handled {
        Handled::No
    }

    /// Whether a command that the midend allows makes sense now. If not, its menu item is ghosted.
    fn allows(&self, _command: Command<Self::Command>, _midend: &Midend<Self>) -> bool {
        true
    }

    /// Whether a command's menu item has a tick.
    fn is_ticked(&self, _command: Self::Command, _midend: &Midend<Self>) -> bool {
        false
    }

    // Time.

    /// When it next needs [`Game::tick`], in any phase.
    fn pace(&self, _midend: &Midend<Self>) -> Pace {
        Pace::Idle
    }

    /// It may come early.
    fn tick(&mut self, _tick: Tick, _midend: &mut Midend<Self>) {}

    /// The unit of `-frames`.
    fn tick_length(_rules: &Self::Rules) -> Duration {
        DEFAULT_TICK
    }

    // News.

    /// Applies a live action, and reacts to it.
    fn perform(&mut self, action: Action<Self>, midend: &mut Midend<Self>) {
        let events = midend.act(&action);
        self.react(&action, &events, midend);
    }

    /// An action has been applied, live or in a replay.
    fn react(
        &mut self,
        _action: &Action<Self>,
        _events: &[Event<Self>],
        _midend: &mut Midend<Self>,
    ) {
    }

    /// Another game is on show, or a replay has jumped. Its clock stands until
    /// [`Game::running_changed`].
    fn position_changed(&mut self, _midend: &mut Midend<Self>) {}

    /// [`Midend::is_running`] has changed.
    fn running_changed(&mut self, _midend: &mut Midend<Self>) {}

    /// A game that could have entered a table is over, or given up for another or by an undo.
    fn game_ended(&mut self, _rules: &Self::Rules, _midend: &mut Midend<Self>) {}

    /// The score tables have been read again.
    fn tables_changed(&mut self, _midend: &mut Midend<Self>) {}

    /// The finished game has its place in the tables.
    fn placed(&mut self, _placing: Placing, _midend: &mut Midend<Self>) {}

    /// The player has answered the name prompt.
    fn name_typed(&mut self, _name: &str, _midend: &mut Midend<Self>) {}

    /// Ends every call from the frame loop, so that controls and searches can follow the state.
    fn update(&mut self, _midend: &mut Midend<Self>) {}

    // The window.

    /// What lies above and below the field, in the controls' units. [`Midend::window`] gives the room.
    fn draw_controls(&self, _scene: &mut Scene, _midend: &Midend<Self>) {}

    // See `App` for each of these.

    fn position(&self) -> [Option<Offset>; 2] {
        [None; 2]
    }

    fn icon(&self) -> Option<Picture> {
        None
    }

    fn current_title(&self) -> Option<String> {
        None
    }

    fn named_colours(&self) -> Vec<WantedColour> {
        Vec::new()
    }

    fn cursor(&self, _midend: &Midend<Self>) -> Cursor {
        Cursor::Arrow
    }

    fn follows_pointer(&self, _midend: &Midend<Self>) -> bool {
        false
    }
}
