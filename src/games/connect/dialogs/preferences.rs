//! The preferences window, and what ghosts its controls.

use super::Id;
use crate::games::connect::engine::{Geometry, Level};
use crate::games::connect::rules::{Beginner, Mode, Name, Player, Setup};
use crate::games::connect::settings::{Config, name_or_default};
use crate::games::connect::words;
use crate::ui::{self, Event, Form, Theme, Widget};

/// Both in the order of their declarations.
const MODES: [Mode; 2] = [Mode::Human, Mode::Computer];
const BEGINNERS: [Beginner; 5] = [
    Beginner::Player1,
    Beginner::Player2,
    Beginner::Winner,
    Beginner::Loser,
    Beginner::Alternate,
];
/// The depth slider's last stop.
const PERFECT: i32 = Level::MAX_DEPTH as i32 + 1;
const BOARD_SLIDERS: [Id; 3] = [Id::Columns, Id::Rows, Id::Run];

pub struct Chosen {
    pub config: Config,
    pub begins_anew: bool,
    pub is_to_be_saved: bool,
}

pub fn preferences(theme: &Theme, config: &Config, has_stones: bool) -> Form<Id> {
    let content = ui::column([
        ui::even_row([0, 1].map(|seat| player_group(&config.setup.players[seat], seat))),
        play_group(config),
        board_group(config.setup.board, has_stones),
        ui::buttons([
            ui::button(Id::Save, words::SAVE.text()),
            ui::default_button(Id::Use, words::USE.text()),
            ui::close_button(words::CANCEL.text()),
        ]),
    ]);
    let mut form = Form::dialog(theme, &words::PREFERENCES.plain(), content);
    follow_choices(&mut form);
    // Not a name, where the letters of the mnemonics would be typed.
    form.focus_on(Id::Depth);
    form
}

fn player_group(player: &Player, seat: usize) -> Widget<Id> {
    let [name, mode] = [
        [words::NAME_1, words::MODE_1],
        [words::NAME_2, words::MODE_2],
    ][seat];
    let modes = [words::HUMAN, words::COMPUTER].map(|mode| mode.text());
    let shown = words::seated(&player.name, seat);
    let fields = [
        (
            name.text(),
            ui::text_field(Id::Name(seat), &shown, Name::MAX_LETTERS),
        ),
        (
            mode.text(),
            ui::cycle(Id::Mode(seat), modes, player.mode as usize),
        ),
    ];
    ui::group(&words::player(seat), ui::fields(fields))
}

fn play_group(config: &Config) -> Widget<Id> {
    let by_result = [words::WINNER, words::LOSER, words::ALTERNATE].map(|it| it.text().to_owned());
    let beginners = (0..2).map(words::player).chain(by_result);
    let depth = match config.level {
        Level::Depth(depth) => depth as i32,
        Level::Perfect => PERFECT,
    };
    let perfect = words::PERFECT.text().to_owned();
    let describe = move |stop: i32| {
        if stop == PERFECT {
            perfect.clone()
        } else {
            stop.to_string()
        }
    };
    let fields = ui::fields([
        (
            words::BEGINNER.text(),
            ui::cycle(Id::Beginner, beginners, config.setup.beginner as usize),
        ),
        (
            words::DEPTH.text(),
            ui::named_slider(Id::Depth, 1..=PERFECT, depth, describe),
        ),
    ]);
    let messages = ui::toggle(Id::Messages, words::MESSAGES.text(), config.messages);
    ui::group(words::PLAY.text(), ui::column([fields, messages]))
}

fn board_group(board: Geometry, has_stones: bool) -> Widget<Id> {
    let sliders = [
        (words::COLUMNS, Id::Columns, Geometry::SIDES, board.width()),
        (words::ROWS, Id::Rows, Geometry::SIDES, board.height()),
        (words::RUN, Id::Run, Geometry::RUNS, board.run()),
    ];
    let fields = ui::fields(sliders.map(|(caption, id, range, value)| {
        let slider = ui::slider(
            id,
            *range.start() as i32..=*range.end() as i32,
            value as i32,
        );
        (caption.text(), slider.enabled(!has_stones))
    }));
    let tick = has_stones.then(|| ui::toggle(Id::BeginAnew, words::BEGIN_ANEW.text(), false));
    ui::group(
        words::BOARD.text(),
        ui::column([fields].into_iter().chain(tick)),
    )
}

/// `Some` once Save or Use is pressed.
pub fn preferences_event(form: &mut Form<Id>, event: Event<Id>, before: &Config) -> Option<Chosen> {
    match event {
        Event::Pressed(button @ (Id::Save | Id::Use)) => {
            return Some(Chosen {
                config: read(form, before),
                begins_anew: form.is_on(Id::BeginAnew),
                is_to_be_saved: button == Id::Save,
            });
        }
        Event::Changed(Id::BeginAnew) => {
            // The game goes on unless the box is ticked, so it must get its own board back.
            for (id, value) in BOARD_SLIDERS.into_iter().zip(measures(before.setup.board)) {
                form.set_number(id, value as i32);
                form.set_enabled(id, form.is_on(Id::BeginAnew));
                // The sides come first, and make room for the run.
                follow_choices(form);
            }
        }
        Event::Changed(_) => follow_choices(form),
        _ => {}
    }
    None
}

/// In the order of [`BOARD_SLIDERS`].
fn measures(board: Geometry) -> [usize; 3] {
    [board.width(), board.height(), board.run()]
}

/// Ghosts what does not apply, and keeps the run within the board.
fn follow_choices(form: &mut Form<Id>) {
    let is_human = [0, 1].map(|seat| MODES[form.selected(Id::Mode(seat))] == Mode::Human);
    form.set_enabled(Id::Name(0), is_human[0]);
    form.set_enabled(Id::Name(1), is_human[1]);
    form.set_enabled(Id::Messages, is_human.contains(&true));
    let [width, height, _] = BOARD_SLIDERS.map(|id| form.number(id) as usize);
    let longest = Geometry::longest_run(width, height);
    form.set_range(Id::Run, *Geometry::RUNS.start() as i32..=longest as i32);
}

fn read(form: &Form<Id>, before: &Config) -> Config {
    let [width, height, run] = BOARD_SLIDERS.map(|id| form.number(id) as usize);
    Config {
        setup: Setup {
            board: Geometry::new(width, height, run).unwrap_or(before.setup.board),
            players: [0, 1].map(|seat| Player {
                name: name_or_default(form.text(Id::Name(seat)), seat),
                mode: MODES[form.selected(Id::Mode(seat))],
            }),
            beginner: BEGINNERS[form.selected(Id::Beginner)],
            remote: None,
        },
        level: match form.number(Id::Depth) {
            PERFECT => Level::Perfect,
            depth => Level::Depth(depth as u32),
        },
        messages: form.is_on(Id::Messages),
    }
}
