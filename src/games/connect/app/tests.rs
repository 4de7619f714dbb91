//! The whole program, less its window, on a clock that the test moves.

use super::*;
use crate::base::Rng;
use crate::games::connect::PROGRAM;
use crate::games::connect::dialogs::Id;
use crate::games::connect::engine::{Geometry, Level};
use crate::games::connect::rules::{Ending, Hue};
use crate::games::connect::sounds::Sound;
use crate::gfx::{Colour, Look};
use crate::host::Request;
use crate::host::testing::{self, SCREEN};
use crate::input::Keysym;

const PEOPLE: &str = "-player2 human";
/// Whoever begins can force a win here, and Perfect proves it at once.
const SOLVED: &str = "-columns 4 -rows 4 -run 3 -lookahead perfect -tablesize 1";
const RECORDING: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/fixtures/recordings/xwins-match.rec"
);

type Rig = testing::Rig<App>;

impl Rig {
    fn new(options: &str) -> Self {
        Self::with(options, Look::plain(), None)
    }

    fn with(options: &str, look: Look, replay: Option<&str>) -> Self {
        let mut words = vec!["+welcome"];
        words.extend(replay.map_or(["-seed", "1"], |file| ["-replay", file]));
        words.extend(options.split_whitespace());
        Self::launch(&PROGRAM, &words, |launch| {
            App::new(Launch { look, ..launch })
        })
    }

    /// Blank-separated keysyms, with no time between them.
    fn press(&mut self, keys: &str) {
        for name in keys.split(' ') {
            self.down(Keysym::from_str(name).unwrap());
        }
    }

    /// False if the program sleeps.
    fn step(&mut self) -> bool {
        let Pace::At(time) = self.app.pace() else {
            return false;
        };
        if self.app.thinker.progress().is_some() {
            std::thread::sleep(Duration::from_millis(1));
        }
        self.host.now = self.host.now.max(time);
        self.app.tick(Tick::OnTime, &mut self.host);
        true
    }

    fn wait(&mut self) {
        while self.step() {}
    }

    fn play(&mut self, keys: &str) {
        self.press(keys);
        self.wait();
    }

    fn stones(&self) -> usize {
        self.app.game().board().stones().len()
    }

    /// A ghosted control cannot take the focus, so asking it to changes nothing.
    fn is_ghosted(&mut self, id: Id) -> bool {
        let form = &mut self.app.dialogs[0].form;
        let picture = |form: &crate::ui::Form<Id>| {
            let mut scene = Scene::new(form.size());
            form.draw(&mut scene);
            scene.picture()
        };
        form.focus_on(Id::Use);
        let before = picture(form);
        form.focus_on(id);
        picture(form) == before
    }

    fn saved(&self) -> String {
        std::fs::read_to_string(self.home.path().join(".config/xarcade/xwins.toml"))
            .unwrap_or_default()
    }
}

#[test]
fn the_computer_replies_and_then_the_program_sleeps() {
    let mut rig = Rig::new("");
    assert_eq!(rig.app.pace(), Pace::Idle);
    rig.press("4 4");
    assert!(rig.stones() == 1 && rig.shows("Computer is thinking"));
    rig.wait();
    assert!(rig.stones() == 2 && rig.shows("Player 1 to move"));
}

#[test]
fn a_win_shows_and_sounds_once_its_stone_has_landed() {
    let mut rig = Rig::new("-player2 human -name1 Ann -sound");
    rig.press("1 2 1 2 1 2 1");
    assert!(!rig.shows("Ann wins!"));
    rig.wait();
    assert!(rig.shows("Ann wins!"));
    assert_eq!(rig.host.requests, [Request::Play(Sound::Victory.tune())]);
}

#[test]
fn it_is_silent_without_sound() {
    let mut rig = Rig::new(PEOPLE);
    rig.play("b 1 2 1 2 1 2 1 1");
    assert_eq!(rig.host.requests, []);
}

#[test]
fn an_answer_to_a_position_that_has_gone_is_never_played() {
    let mut rig = Rig::new("");
    rig.press("4");
    while rig.app.insight.reply.is_none() {
        std::thread::yield_now();
        rig.app.woken(&mut rig.host);
    }
    rig.play("b");
    rig.play("4 n");
    assert_eq!(rig.stones(), 0);
}

#[test]
fn help_blinks_the_best_field_and_then_leaves_it_lit() {
    let mut rig = Rig::new(PEOPLE);
    rig.play("1 2 1 2 1");
    rig.press("h");
    let mut lit = Vec::new();
    while rig.step() {
        lit.extend(rig.app.insight.hint.map(|hint| hint.is_lit(rig.app.now)));
    }
    assert!(lit.contains(&false) && lit.ends_with(&[true]));
    assert_eq!(
        (rig.app.insight.hint.unwrap().column, rig.dialog_text(" ")),
        (0, String::new())
    );
}

#[test]
fn help_first_says_what_it_has_proved() {
    for (moves, news) in [("3 3 4 4", "you will win"), ("3 3 4 4 5", "you cannot win")] {
        let mut rig = Rig::new(PEOPLE);
        rig.play(&format!("{moves} h"));
        assert!(
            rig.dialog_text(" ").contains(news),
            "{}",
            rig.dialog_text(" ")
        );
        rig.play("Return");
        assert!(rig.app.dialog().is_none() && rig.app.insight.hint.is_some());
    }
}

#[test]
fn the_computer_announces_a_proof_once_unless_messages_are_off() {
    for (options, expected) in [("-beginner 2", 1), ("-beginner 2 +messages", 0)] {
        let mut rig = Rig::new(&format!("{SOLVED} {options}"));
        let mut told = 0;
        rig.wait();
        for column in ["1", "2", "3", "4"].repeat(4) {
            if rig.dialog_text(" ").contains("you cannot win") {
                told += 1;
                rig.play("Return");
            }
            rig.play(column);
        }
        assert_eq!(
            (told, rig.app.game().ending()),
            (expected, Some(Ending::Won(Hue::Yellow)))
        );
    }
}

#[test]
fn the_computer_admits_a_loss() {
    let mut rig = Rig::new(SOLVED);
    rig.play("2");
    assert!(rig.dialog_text(" ").contains("you will win"));
}

#[test]
fn the_analysis_stands_over_each_column() {
    let mut rig = Rig::new(PEOPLE);
    rig.play("1 2 1 2 1 2 a");
    assert!(rig.shows("win 1") && rig.shows("loss 1"));
    rig.play("a");
    assert!(!rig.shows("win 1"));
}

#[test]
fn two_computers_play_a_game_out_and_back_pauses_them() {
    let mut rig = Rig::new("-player1 computer -lookahead 2");
    rig.wait();
    let stones = rig.stones();
    assert!(rig.app.game().ending().is_some() && rig.app.dialog().is_none());
    rig.play("b b");
    assert!(rig.stones() == stones - 2 && rig.shows("Paused until you press Space"));
    rig.play("space");
    assert!(rig.app.game().ending().is_some());
}

#[test]
fn a_computers_name_is_ghosted_and_so_are_messages_with_no_person() {
    let mut rig = Rig::new("");
    rig.press("p");
    let ghosts =
        |rig: &mut Rig| [Id::Name(0), Id::Name(1), Id::Messages].map(|id| rig.is_ghosted(id));
    assert_eq!(ghosts(&mut rig), [false, true, false]);
    rig.press("m space");
    assert_eq!(ghosts(&mut rig), [true, true, true]);
}

#[test]
fn the_board_is_ghosted_during_a_game_until_a_new_one_is_asked_for() {
    let mut rig = Rig::new(PEOPLE);
    rig.press("p");
    assert!(!rig.is_ghosted(Id::Columns) && !rig.dialog_text(" ").contains("Begin a new game"));
    rig.play("Escape 4 p");
    assert!(
        [Id::Columns, Id::Rows, Id::Run]
            .into_iter()
            .all(|id| rig.is_ghosted(id))
    );
    assert!(!rig.is_ghosted(Id::Beginner));
    rig.play("n h Home v Home n u");
    assert_eq!(
        (rig.stones(), rig.app.game().setup().board),
        (1, Geometry::STANDARD)
    );
    rig.play("p n h Home v Home r End u");
    let smallest = Geometry::new(3, 3, 3).unwrap();
    assert_eq!(
        (rig.stones(), rig.app.chrome.layout.geometry),
        (0, smallest)
    );
}

#[test]
fn cancel_changes_nothing_use_saves_nothing_and_save_keeps_only_changes() {
    let mut rig = Rig::new("");
    rig.press("p End c");
    assert_eq!(rig.app.config.level, Level::Depth(4));
    rig.press("p End u");
    assert_eq!(
        (rig.app.config.level, rig.saved()),
        (Level::Perfect, String::new())
    );
    rig.press("p s");
    let saved = rig.saved();
    assert!(
        saved.contains("lookahead = \"perfect\"") && !saved.contains("name"),
        "{saved}"
    );
}

#[test]
fn a_failed_save_is_shown() {
    let mut rig = Rig::new("");
    std::fs::write(rig.home.path().join(".config"), "").unwrap();
    rig.press("p End s");
    assert!(rig.dialog_text(" ").contains("cannot save"));
}

#[test]
fn f1_explains_the_window_under_it_and_lists_the_keys() {
    let mut rig = Rig::new("");
    rig.press("p F1 F1");
    assert!(rig.dialog_text(" ").contains("Who begins the next game"));
    rig.press("k");
    assert!(rig.dialog_text(" ").contains("B, BackSpace Back"));
    rig.press("Escape");
    assert_eq!(rig.app.dialog().unwrap().title(), "Preferences");
}

#[test]
fn the_computer_waits_for_the_opening_requester() {
    let mut rig = Rig::new("-welcome -beginner 2");
    rig.wait();
    assert_eq!(rig.stones(), 0);
    rig.play("Return");
    assert_eq!((rig.stones(), rig.saved()), (1, String::new()));
}

#[test]
fn a_catalogs_mnemonics_work_without_alt() {
    let mut rig = Rig::new("-player2 human -xnllanguage de");
    rig.play("4 z");
    assert!(rig.stones() == 0 && rig.shows("Spieler 1 ist am Zug"));
}

#[test]
fn the_key_help_gives_the_letters_that_the_buttons_underline() {
    let mut rig = Rig::new("-xnllanguage it");
    rig.press("F1 t");
    assert!(
        rig.dialog_text(" ")
            .contains("I, Backspace Indietro U Aiuto")
    );
}

#[test]
fn control_works_no_button_and_quits_from_any_window() {
    let mut rig = Rig::new(PEOPLE);
    rig.play("4");
    for symbol in [syms::s, syms::n, syms::b] {
        rig.down_with_control(symbol);
    }
    assert!(rig.stones() == 1 && rig.shows("Player 2 to move"));
    rig.press("p");
    rig.down_with_control(syms::q);
    assert_eq!(rig.host.requests, [Request::Quit]);
}

#[test]
fn a_swap_gives_the_computer_your_position_and_saves_no_default_name() {
    let mut rig = Rig::new(PEOPLE);
    rig.play("1 2 1 2 1 2 p o space u s");
    assert!(rig.shows("Computer wins!"));
    rig.press("p s");
    let saved = rig.saved();
    assert!(
        saved.contains("player1 = \"computer\"") && !saved.contains("name"),
        "{saved}"
    );
}

#[test]
fn a_replay_says_that_it_is_paused_and_cannot_be_once_it_is_over() {
    let mut rig = Rig::with("", Look::plain(), Some(RECORDING));
    rig.play("space");
    assert!(rig.shows("Replay: Paused until you press Space"));
    rig.play("space");
    rig.play("space");
    assert!(!rig.app.is_paused && rig.shows("Replay: Computer wins!"));
}

#[test]
fn a_replay_takes_no_moves_until_a_new_game() {
    let mut rig = Rig::with(PEOPLE, Look::plain(), Some(RECORDING));
    rig.play("b s p h");
    assert!(rig.shows("Replay: Computer wins!"));
    rig.play("n 4");
    assert!(rig.stones() == 1 && rig.shows("Player 2 to move"));
}

#[test]
fn the_largest_board_fits_the_screen_and_mono_has_two_colours() {
    let look = Look {
        mono: true,
        ..Look::plain()
    };
    let mut rig = Rig::with("-player2 human -columns 20 -rows 20", look, None);
    rig.play("1 2 1 2 1 2 1");
    let (size, picture) = (rig.app.size(), rig.scene().picture());
    assert_eq!(size.min(SCREEN), size);
    let is_mono = |point| matches!(picture.get(point), Some(Colour::BLACK | Colour::WHITE));
    assert!(size.rect().points().all(is_mono));
}

#[test]
fn any_key_at_any_moment_is_safe() {
    let keys: Vec<_> = "1 2 3 4 0 space b s n h a p u m o F1 Escape Return Home Right Tab"
        .split(' ')
        .collect();
    let (mut rig, mut rng) = (Rig::new("-lookahead 3 -tablesize 1"), Rng::new(5));
    for _ in 0..1500 {
        rig.press(rng.pick(&keys).unwrap());
        for _ in 0..rng.below(4).pow(2) {
            rig.step();
        }
        assert!(rig.app.marker < rig.app.game().board().geometry().width());
        assert!(!rig.scene().texts().is_empty());
    }
}
