//! The editor driven by keys and the pointer, with no display.

mod files;
mod languages;

use std::path::PathBuf;

use tempfile::TempDir;

use super::*;
use crate::games::mris::editor::computer_trial::GAMES;
use crate::games::mris::editor::settings::TABLE;
use crate::games::mris::garden::Coord;
use crate::gfx::{Look, Placement, Point, Transform};
use crate::input::{Button, Click, Key, Keys, Modifiers, keysym_named};
use crate::settings::{CommandLine, Environment};

struct Rig {
    editor: Editor,
    placement: Placement,
    requests: Vec<Request>,
}

fn home() -> TempDir {
    tempfile::tempdir().unwrap()
}

impl Rig {
    fn start(home: &TempDir, words: &[&str]) -> Self {
        Self::in_look(home, words, Look::plain())
    }

    fn in_look(home: &TempDir, words: &[&str], look: Look) -> Self {
        let command = CommandLine::parse(&TABLE, TABLE.name, words).unwrap();
        let settings = command.resolve(Environment::with([("HOME", home.path())]), None);
        let editor = Editor::new(Launch {
            title: TABLE.name,
            settings: settings.unwrap(),
            look,
            now: Instant::now(),
            waker: Waker::new().unwrap(),
            screen: Size::new(1366, 768),
            dialog_height: 728,
        })
        .unwrap();
        let Layout {
            field,
            top,
            bottom,
            left,
            right,
            ..
        } = editor.layout();
        let window = Size::new(left + field.width + right, top + field.height + bottom);
        let placement = Placement {
            field: Transform {
                origin: Point::new(left, top),
                ..Transform::default()
            },
            visible: field,
            ..Placement::plain(window)
        };
        let mut rig = Self {
            editor,
            placement,
            requests: Vec::new(),
        };
        rig.send(Input::Resized(placement));
        rig
    }

    fn send(&mut self, mut input: Input) {
        let mut context = Context::at(Instant::now());
        context.pointer = input
            .point_mut()
            .map(|at| self.placement.field.unit_at(*at));
        self.editor.input(&input, &mut context);
        self.requests.extend(context.requests);
    }

    /// Each of these blank-separated keys, such as `Left Ctrl+z`.
    fn keys(&mut self, keys: &str) {
        for name in keys.split(' ') {
            let chord = Keys::parse(name, keysym_named)
                .unwrap()
                .iter()
                .next()
                .unwrap();
            let key = Key {
                modifiers: chord.modifiers,
                ..Key::of(chord.symbol)
            };
            self.send(Input::KeyDown(key.clone()));
            self.send(Input::KeyUp(key));
        }
    }

    fn type_text(&mut self, text: &str) {
        self.keys("Ctrl+v");
        self.send(Input::Paste(text.to_owned()));
    }

    fn drag(&mut self, button: Button, shift: bool, points: &[Point]) {
        let modifiers = Modifiers {
            shift,
            ..Modifiers::default()
        };
        let click = |at| Click {
            button,
            at,
            modifiers,
        };
        self.send(Input::ButtonDown(click(points[0])));
        points[1..]
            .iter()
            .for_each(|&at| self.send(Input::Motion(at)));
        self.send(Input::ButtonUp(click(points[points.len() - 1])));
    }

    fn cell(&self, column: usize, row: usize) -> Point {
        (self.placement.field).point(Coord::new(column, row).position().centre().into())
    }

    fn row(&self, row: usize) -> String {
        let plan = self.document().plan().unwrap();
        (0..4)
            .map(|column| plan.cell(Coord::new(column, row)).to_char())
            .collect()
    }

    fn document(&self) -> &Document {
        &self.editor.state.document
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::placed(self.placement);
        self.editor.draw(&mut scene);
        scene
    }

    fn place_of(&self, text: &str) -> Point {
        self.scene().area_of_text(text).expect(text).centre()
    }

    fn dialog(&self) -> Option<&str> {
        self.editor.dialog().map(|it| it.title())
    }

    /// As on a signal.
    fn end(mut self) {
        self.editor
            .finish(&mut Context::at(Instant::now()))
            .unwrap();
    }
}

#[test]
fn every_command_has_keys_of_its_own() {
    let caps: Vec<_> = Command::in_menus()
        .map(Command::cap)
        .filter(|it| !it.is_empty())
        .collect();
    assert_eq!(caps.len(), Command::in_menus().count() - 7);
    assert!(
        caps.iter()
            .all(|cap| caps.iter().filter(|it| *it == cap).count() == 1)
    );
}

#[test]
fn each_button_draws_with_the_tool_that_it_was_clicked_on() {
    let mut rig = Rig::start(&home(), &["-xrm", "Xmris*button5.option: den"]);
    let presses = [
        (Button::Left, false),
        (Button::Middle, false),
        (Button::Right, false),
        (Button::Left, true),
    ];
    for (column, (button, shift)) in presses.into_iter().enumerate() {
        rig.drag(button, shift, &[rig.cell(column, 2)]);
    }
    assert_eq!(rig.row(2), "A@b+");
    rig.drag(Button::Right, true, &[rig.cell(0, 3)]);
    rig.drag(Button::Right, false, &[rig.place_of("Cherry")]);
    rig.drag(Button::Right, false, &[rig.cell(1, 3), rig.cell(3, 3)]);
    assert_eq!(rig.row(3), "I@@@");
    rig.keys("Ctrl+z");
    assert_eq!(rig.row(3), "I...");
}

#[test]
fn the_edge_of_a_cell_is_its_wall() {
    let mut rig = Rig::start(&home(), &[]);
    rig.drag(Button::Left, false, &[rig.cell(0, 2) + Point::new(13, 0)]);
    rig.drag(Button::Left, false, &[rig.cell(2, 2) + Point::new(14, 0)]);
    assert_eq!(rig.row(2), "A.CA");
}

#[test]
fn the_keys_add_remove_and_open_walls() {
    let mut rig = Rig::start(&home(), &[]);
    rig.keys("Up Up Left Left Shift+Left Shift+Left Shift+Left");
    assert_eq!(rig.row(4), "CCCA");
    rig.keys("Ctrl+Shift+Right c space Right Right p Ctrl+Right 3 a space");
    assert_eq!(rig.row(4), "EA.e");
    rig.keys("Delete Delete");
    assert_eq!(rig.row(4), "EA.+");
    rig.keys(&["Ctrl+z"; 6].join(" "));
    assert_eq!(rig.row(4), "CCCA");
    rig.keys("Ctrl+z");
    assert!(!rig.document().is_modified());
}

#[test]
fn items_are_dragged_cut_and_pasted() {
    let mut rig = Rig::start(&home(), &["puzzle"]);
    let start = rig.document().items().to_vec();
    let below_third = rig.place_of("Garden 3") + Point::new(0, 40);
    rig.drag(
        Button::Left,
        false,
        &[rig.place_of("Garden 1"), below_third],
    );
    assert_eq!(
        rig.document().items()[1..4],
        [2, 3, 1].map(|it| start[it].clone())
    );

    rig.keys("Ctrl+x Home");
    let Some(Request::Copy(text)) = rig.requests.pop() else {
        panic!("nothing was copied")
    };
    rig.type_text(&text.replace('\n', "\r\n"));
    assert_eq!(rig.document().items(), start);
    rig.type_text("a shopping list");
    assert!(
        rig.scene()
            .texts()
            .contains(&words::NOTHING_TO_PASTE.text())
    );
}

#[test]
fn a_comment_is_one_step_and_an_empty_one_that_is_cancelled_is_none() {
    let mut rig = Rig::start(&home(), &[]);
    rig.keys("Alt+l c Escape");
    assert!(rig.document().items().len() == 1 && !rig.document().can_redo());
    rig.keys("Return a b Return c Up Home z Ctrl+Return");
    assert!(
        rig.document()
            .text()
            .starts_with("/*!\n * zab\n * c\n */\n{")
    );
    rig.keys("Ctrl+z");
    assert!(!rig.document().is_modified());
}

#[test]
fn cancelled_typing_can_be_redone() {
    for opening in ["Return", "Alt+l c"] {
        let mut rig = Rig::start(&home(), &[]);
        rig.keys(&format!("h {opening} a b Escape"));
        assert!(rig.document().can_undo() && !rig.document().text().contains("/*"));
        rig.keys("Ctrl+y");
        assert_eq!(rig.document().item().unwrap().text(), "ab");
    }
}

#[test]
fn typing_is_undone_and_redone_by_the_word() {
    let mut rig = Rig::start(&home(), &[]);
    for (keys, text) in [
        ("Return a b space c d Ctrl+a x y", "xy"),
        ("Ctrl+z", "ab cd"),
        ("Ctrl+z", "ab"),
        ("Ctrl+z Ctrl+z", ""),
        ("Ctrl+y Ctrl+Shift+z", "ab cd"),
        ("BackSpace e Ctrl+y", "ab ce"),
        ("Ctrl+z Ctrl+z", "ab cd"),
    ] {
        rig.keys(keys);
        assert_eq!(rig.document().item().unwrap().text(), text, "{keys}");
    }
}

#[test]
fn faults_are_shown_in_the_games_words_until_they_are_put_right() {
    let mut rig = Rig::start(&home(), &[]);
    rig.keys("space");
    let count = |rig: &Rig, words| {
        rig.scene()
            .texts()
            .iter()
            .filter(|it| **it == words)
            .count()
    };
    // On the cell, in the panel and, under the cursor, in the status line.
    assert_eq!([count(&rig, "No den"), count(&rig, "No cherries")], [3, 2]);
    rig.keys("F8");
    assert_eq!([count(&rig, "No den"), count(&rig, "No cherries")], [2, 3]);
    rig.keys("Ctrl+r Ctrl+f");
    assert_eq!(
        [count(&rig, "No den"), count(&rig, words::NO_FAULTS.text())],
        [0, 1]
    );
}

#[test]
fn a_trial_is_played_with_the_games_keys_and_leaves_the_work_alone() {
    let mut rig = Rig::start(&home(), &["-xrm", "Xmris.Up: w"]);
    rig.keys("Down Down Down Down Down c space");
    let text = rig.document().text();
    rig.keys("F5");
    rig.send(Input::KeyDown(Key::of(syms::w)));
    for _ in 0..300 {
        rig.editor
            .tick(Tick::OnTime, &mut Context::at(Instant::now()));
    }
    assert!(rig.scene().texts().contains(&words::TRIAL_WON.text()));
    rig.keys("F5 space Escape");
    assert_eq!(
        (rig.editor.pace(), rig.document().text()),
        (Pace::Idle, text)
    );
    assert!(rig.document().can_undo());
}

#[test]
fn the_computers_figures_hold_for_the_garden_that_it_played() {
    let mut rig = Rig::start(&home(), &[]);
    rig.keys("Down Down Down Down Down c space F6");
    while rig.editor.state.computer.as_ref().unwrap().played < GAMES {
        std::thread::sleep(Duration::from_millis(5));
        rig.editor.woken(&mut Context::at(Instant::now()));
    }
    let says_so = |rig: &Rig| {
        rig.scene()
            .texts()
            .contains(&"The computer won 20 of 20 games")
    };
    assert!(says_so(&rig));
    rig.keys("space");
    assert!(!says_so(&rig));
}

#[test]
fn all_text_can_be_read_in_any_look_and_the_window_fits_a_small_screen() {
    let home = home();
    for look in Look::awkward() {
        let mut rig = Rig::in_look(&home, &[], look.clone());
        assert!(rig.placement.window.width <= 1024 && rig.placement.window.height <= 640);
        rig.scene().assert_legible(&look);
        rig.type_text("{ 1,\n/* a */ }\n/* b */");
        rig.scene().assert_legible(&look);
    }
}

#[test]
fn no_input_upsets_it() {
    let (home, mut rng) = (home(), crate::base::Rng::new(7));
    let keys = "Up Left Shift+Down Ctrl+Right Ctrl+Shift+Up space Delete Return Escape Tab Prior End \
                Ctrl+Next Ctrl+z Ctrl+y Ctrl+x Ctrl+d Ctrl+g Ctrl+f Ctrl+r F5 F8 Alt+l g a v plus x";
    let keys: Vec<_> = keys.split_whitespace().collect();
    let mut rig = Rig::start(&home, &[]);
    for turn in 0..1500 {
        let mut point = || Point::new(rng.below(1000) as i32 - 30, rng.below(640) as i32 + 30);
        let points = [point(), point()];
        match rng.below(8) {
            0 | 1 => rig.drag(Button::Left, false, &points),
            2 => rig.type_text("{ 0,\n\"A\" }\n#include \"\""),
            _ => rig.keys(rng.pick(&keys).unwrap()),
        }
        if turn % 10 == 0 {
            rig.scene();
        }
    }
}
