//! Forms driven by keys and the pointer, with no display.

mod looks;

use super::{self as ui, *};
use crate::base::Rng;
use crate::gfx::{Colour, Look, Point, Scene, Size};
use crate::input::{Button, Click, Input, Key, Keysym, Modifiers, Scroll, syms};
use Event::{Changed, Closed, Handled, Pressed};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Id {
    Pages,
    Name,
    Level,
    Mode,
    Side,
    Sound,
    Fire,
    Table,
    Ok,
    Game,
    New,
    Undo,
    Quit,
    About,
}

fn theme() -> Theme {
    Theme::new(&Look::plain())
}

fn options(theme: &Theme) -> Form<Id> {
    let first = ui::fields([
        ("_Name", ui::text_field(Id::Name, "Ada", 6)),
        ("_Level", ui::slider(Id::Level, 0..=20, 5)),
        (
            "_Mode",
            ui::choice(Id::Mode, (0..40).map(|mode| format!("Mode {mode}")), 1),
        ),
        ("Side", ui::cycle(Id::Side, ["Left", "Right"], 0)),
        ("", ui::toggle(Id::Sound, "_Sound", false)),
    ]);
    let rows = (1..=30)
        .map(|row| vec![format!("Row {row}"), row.to_string()])
        .collect();
    let second = ui::column([
        ui::group("Keys", ui::fields([("Fire", ui::key_box(Id::Fire, None))])),
        ui::list([Column::left("Name"), Column::right("Score")], rows, 4).id(Id::Table),
    ]);
    let content = ui::column([
        ui::tabs(Id::Pages, [("_Game", first), ("_Keys", second)]),
        ui::buttons([
            ui::default_button(Id::Ok, "_OK"),
            ui::close_button("_Cancel"),
        ]),
    ]);
    Form::dialog(theme, "Options", content)
}

fn main_window(theme: &Theme) -> Form<Id> {
    let game = [
        ui::item(Id::New, "_New", "F2"),
        ui::item(Id::Undo, "_Undo", "").enabled(false),
        ui::separator(),
        ui::item(Id::Quit, "_Quit", "Ctrl+Q"),
    ];
    let content = ui::column([
        ui::menu_bar([
            ui::menu("_Game", game).id(Id::Game),
            ui::menu("_Help", [ui::item(Id::About, "_About", "")]),
        ]),
        ui::row([
            ui::button(Id::Ok, "_Restart"),
            ui::text_field(Id::Name, "40", 4),
        ]),
    ]);
    let mut form = Form::strip(theme, content);
    form.place(form.natural_size().rect(), Size::new(200, 200));
    form
}

fn with(symbol: Keysym, change: fn(&mut Key)) -> Input {
    let mut key = Key::of(symbol);
    change(&mut key);
    Input::KeyDown(key)
}

fn alt(symbol: Keysym) -> Input {
    with(symbol, |key| key.modifiers.alt = true)
}

fn left(at: Point) -> Click {
    Click {
        button: Button::Left,
        at,
        modifiers: Modifiers::default(),
    }
}

impl<Id: Copy + PartialEq> Form<Id> {
    /// What the last of the keys did.
    fn keys(&mut self, symbols: &[Keysym]) -> Option<Event<Id>> {
        symbols.iter().fold(None, |_, &symbol| {
            self.input(&Input::KeyDown(Key::of(symbol)))
        })
    }

    fn drag(&mut self, from: Point, to: Point) -> Option<Event<Id>> {
        self.input(&Input::ButtonDown(left(from)));
        self.input(&Input::Motion(to));
        self.input(&Input::ButtonUp(left(to)))
    }

    fn click(&mut self, id: Id) -> Option<Event<Id>> {
        self.drag(self.area(id).centre(), self.area(id).centre())
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.size());
        Dialog::draw(self, &mut scene);
        scene
    }
}

#[test]
fn a_button_acts_on_release_and_not_when_dragged_off() {
    let mut form = options(&theme());
    let at = form.area(Id::Ok).centre();
    assert_eq!(form.input(&Input::ButtonDown(left(at))), Some(Handled));
    assert_eq!(
        form.input(&Input::ButtonUp(left(at))),
        Some(Pressed(Id::Ok))
    );
    assert_eq!(form.drag(at, Point::ORIGIN), Some(Handled));
    assert_eq!(form.drag(Point::ORIGIN, at), None);
}

#[test]
fn return_accepts_and_escape_cancels_unless_they_are_repeats() {
    let mut form = options(&theme());
    assert_eq!(form.keys(&[syms::Return]), Some(Pressed(Id::Ok)));
    assert_eq!(form.keys(&[syms::Escape]), Some(Closed));
    assert_eq!(form.input(&Input::CloseDialog), Some(Closed));
    assert_eq!(
        form.input(&with(syms::Return, |key| key.repeat = true)),
        Some(Handled)
    );
    form.input(&with(syms::Tab, |key| key.modifiers.shift = true));
    assert_eq!(
        form.keys(&[syms::Return]),
        Some(Closed),
        "Cancel has the focus"
    );
}

#[test]
fn tab_reaches_every_control_and_the_focus_shows() {
    let mut form = options(&theme());
    let mut pictures = Vec::new();
    let steps = [
        (syms::x, Changed(Id::Name)),
        (syms::Right, Changed(Id::Level)),
        (syms::Down, Changed(Id::Mode)),
        (syms::space, Changed(Id::Side)),
        (syms::space, Changed(Id::Sound)),
        (syms::space, Pressed(Id::Ok)),
        (syms::space, Closed),
        (syms::Right, Changed(Id::Pages)),
    ];
    for (key, event) in steps {
        pictures.push(form.scene().picture());
        form.keys(&[syms::Tab]);
        assert!(!pictures.contains(&form.scene().picture()));
        assert_eq!(form.keys(&[key]), Some(event));
    }
    assert_eq!(
        (form.text(Id::Name), form.number(Id::Level)),
        ("x".into(), 6)
    );
    assert_eq!((form.selected(Id::Mode), form.selected(Id::Side)), (2, 1));
    assert!(form.is_on(Id::Sound));
}

#[test]
fn mnemonics_need_alt_only_in_a_text_field() {
    let mut form = options(&theme());
    assert_eq!(form.keys(&[syms::s]), Some(Changed(Id::Sound)));
    assert_eq!(form.keys(&[syms::n, syms::s]), Some(Changed(Id::Name)));
    assert_eq!(form.input(&alt(syms::k)), Some(Changed(Id::Pages)));
    assert_eq!(form.keys(&[syms::s]), None, "its page is hidden");
    let turn = with(syms::Tab, |key| key.modifiers.control = true);
    assert_eq!(
        (form.input(&turn), form.selected(Id::Pages)),
        (Some(Changed(Id::Pages)), 0)
    );
}

#[test]
fn a_text_field_edits_accented_letters_up_to_its_capacity() {
    let mut form = options(&theme());
    form.focus_on(Id::Name);
    form.keys(&[
        syms::Eacute,
        syms::l,
        syms::o,
        syms::idiaeresis,
        syms::s,
        syms::e,
        syms::x,
    ]);
    assert_eq!(form.text(Id::Name), "Éloïse");
    form.keys(&[
        syms::Left,
        syms::Left,
        syms::BackSpace,
        syms::Home,
        syms::Delete,
        syms::udiaeresis,
    ]);
    assert_eq!(form.text(Id::Name), "ülose");
    let field = form.area(Id::Name);
    form.drag(field.corner() + Point::new(13, 5), field.centre());
    form.keys(&[syms::BackSpace]);
    assert_eq!(form.text(Id::Name), "ü");
}

#[test]
fn a_slider_follows_the_pointer_within_its_range() {
    let mut form = options(&theme());
    let at = form.area(Id::Level).centre();
    form.drag(at, Point::new(9000, 0));
    assert_eq!(form.number(Id::Level), 20);
    form.set_range(Id::Level, 3..=10);
    assert_eq!(form.number(Id::Level), 10);
    form.drag(at, Point::new(-9000, 0));
    assert_eq!(form.number(Id::Level), 3);
}

#[test]
fn a_long_drop_down_list_scrolls_within_its_window() {
    let mut form = options(&theme());
    form.focus_on(Id::Mode);
    form.keys(&[syms::space, syms::End]);
    assert!(form.scene().texts().contains(&"Mode 39"));
    assert_eq!(form.keys(&[syms::Return]), Some(Changed(Id::Mode)));
    assert_eq!(
        form.keys(&[syms::space, syms::Up, syms::Escape]),
        Some(Handled)
    );
    assert_eq!(form.selected(Id::Mode), 39);
}

#[test]
fn one_click_opens_a_drop_down_list_even_where_it_covers_its_box() {
    let mut form = options(&theme());
    let at = form.area(Id::Mode).centre();
    form.input(&Input::ButtonDown(left(at)));
    assert_eq!(form.input(&Input::ButtonUp(left(at))), Some(Handled));
    assert!(form.has_popup());
    assert_eq!(form.click(Id::Mode), Some(Changed(Id::Mode)));
}

#[test]
fn a_key_box_takes_the_next_key_even_return() {
    let mut form = options(&theme());
    form.set_selected(Id::Pages, 1);
    form.click(Id::Fire);
    assert_eq!(
        form.keys(&[syms::Shift_L, syms::Return]),
        Some(Changed(Id::Fire))
    );
    assert_eq!(form.keys(&[syms::space, syms::Escape]), Some(Handled));
    assert!(form.scene().texts().contains(&"Return"));
}

#[test]
fn a_list_scrolls_by_wheel_key_and_bar() {
    let mut form = options(&theme());
    form.set_selected(Id::Pages, 1);
    let area = form.area(Id::Table);
    let top_row = |form: &Form<Id>| {
        form.scene()
            .texts()
            .iter()
            .find(|text| text.starts_with("Row"))
            .unwrap()
            .to_string()
    };
    form.input(&Input::Scroll(Scroll::Down, area.centre()));
    assert_eq!(top_row(&form), "Row 4");
    form.drag(
        Point::new(area.right() - 5, area.centre().y),
        Point::new(0, 9000),
    );
    assert_eq!(top_row(&form), "Row 27");
    form.keys(&[syms::Prior]);
    assert_eq!(top_row(&form), "Row 23");
}

#[test]
fn menus_work_by_key_and_pass_over_what_is_disabled() {
    let mut form = main_window(&theme());
    assert_eq!(
        form.keys(&[syms::F10, syms::Down, syms::Return]),
        Some(Pressed(Id::Quit))
    );
    assert_eq!(
        form.keys(&[syms::F10, syms::Left, syms::a]),
        Some(Pressed(Id::About))
    );
    form.input(&alt(syms::g));
    assert_eq!(form.keys(&[syms::u]), Some(Handled));
    assert_eq!(form.keys(&[syms::Escape, syms::n]), None);
}

#[test]
fn an_open_menu_yields_to_another_by_alt_and_takes_no_ctrl_key_for_a_letter() {
    let mut form = main_window(&theme());
    form.input(&alt(syms::g));
    let control_q = with(syms::q, |key| key.modifiers.control = true);
    assert_eq!(form.input(&control_q), Some(Handled));
    form.input(&alt(syms::h));
    assert_eq!(form.keys(&[syms::Return]), Some(Pressed(Id::About)));
}

#[test]
fn any_button_on_the_game_takes_the_keys_from_a_strip() {
    for button in [Button::Left, Button::Middle, Button::Right] {
        let mut form = main_window(&theme());
        form.focus_on(Id::Name);
        let click = Click {
            button,
            ..left(Point::new(190, 190))
        };
        assert_eq!(form.input(&Input::ButtonDown(click)), None);
        assert!(!form.has_keyboard(), "{button:?}");
    }
}

#[test]
fn an_empty_list_says_so() {
    for rows in [vec![], vec![vec!["Ada".to_owned()]]] {
        let is_empty = rows.is_empty();
        let list = ui::list([Column::left("Name")], rows, 10);
        let form = Form::<Id>::dialog(&theme(), "", list);
        let says_so = form
            .scene()
            .texts()
            .iter()
            .any(|text| text.contains("None yet"));
        assert_eq!(says_so, is_empty);
    }
}

#[test]
fn menus_work_by_a_drag_or_by_two_clicks() {
    let mut form = main_window(&theme());
    let title = form.area(Id::Game).centre();
    let first = title + Point::new(0, 22);
    assert_eq!(form.drag(title, first), Some(Pressed(Id::New)));
    form.click(Id::Game);
    assert_eq!(form.drag(first, first), Some(Pressed(Id::New)));
    form.click(Id::Game);
    assert_eq!(
        form.input(&Input::ButtonDown(left(Point::new(190, 190)))),
        Some(Handled)
    );
    assert!(!form.has_keyboard());
}

#[test]
fn a_strip_leaves_the_keys_to_its_game_until_it_has_the_focus() {
    let mut form = main_window(&theme());
    assert_eq!(form.click(Id::Ok), Some(Pressed(Id::Ok)));
    for key in [syms::r, syms::space, syms::Return, syms::Escape, syms::Left] {
        assert_eq!(form.keys(&[key]), None);
    }
    assert_eq!(form.input(&alt(syms::r)), Some(Pressed(Id::Ok)));
    assert_eq!(
        form.keys(&[syms::Tab, syms::Tab, syms::_7, syms::Return]),
        Some(Pressed(Id::Name))
    );
    assert_eq!(
        (form.text(Id::Name), form.has_keyboard()),
        ("7".into(), false)
    );
    assert_eq!(
        form.keys(&[syms::Tab, syms::Tab, syms::Tab, syms::space]),
        None
    );
}

#[test]
fn the_ready_made_dialogs_answer() {
    let theme = theme();
    assert_eq!(
        ui::message::<Id>(&theme, "", "Hello").keys(&[syms::Return]),
        Some(Closed)
    );
    let mut question = ui::question(&theme, "", "Quit?", (Id::Quit, "_Yes"), "_No");
    assert_eq!(question.keys(&[syms::Return]), Some(Pressed(Id::Quit)));
    assert_eq!(question.keys(&[syms::Right, syms::Return]), Some(Closed));
}

#[test]
fn a_list_opens_at_its_selected_row_and_any_key_can_close_it() {
    let theme = theme();
    let rows = (0..30).map(|row| vec![row.to_string()]).collect();
    let list = ui::list([Column::left("")], rows, 10).selected(Some(25));
    let mut table = Form::<Id>::dialog(&theme, "", list).closed_by_any_key();
    assert!(table.scene().texts().contains(&"25"));
    assert_eq!(table.keys(&[syms::z]), Some(Closed));
}

#[test]
fn random_input_never_upsets_a_form() {
    use syms::{
        BackSpace, Delete, Down, End, Escape, F10, Left, Return, Right, Tab, Up, a, g, k, space,
    };
    let keys = [
        Tab, Tab, space, Return, Escape, Up, Down, Left, Right, End, BackSpace, Delete, F10, a, k,
        g,
    ];
    let mut rng = Rng::new(3);
    for mut form in [options(&theme()), main_window(&theme())] {
        for _ in 0..3000 {
            let at = Point::new(rng.below(320) as i32 - 9, rng.below(280) as i32 - 9);
            let mut key = Key::of(*rng.pick(&keys).unwrap());
            key.modifiers = Modifiers {
                shift: rng.chance(1, 5),
                control: rng.chance(1, 9),
                alt: rng.chance(1, 9),
            };
            let inputs = [
                Input::KeyDown(key),
                Input::ButtonDown(left(at)),
                Input::ButtonUp(left(at)),
                Input::Motion(at),
                Input::Scroll(Scroll::Down, at),
            ];
            form.input(rng.pick(&inputs).unwrap());
            assert!(!form.scene().texts().is_empty());
            assert!(form.focus.is_none_or(|focus| form.can_focus(focus)));
            assert!(form.text(Id::Name).chars().count() <= 6);
        }
    }
}
