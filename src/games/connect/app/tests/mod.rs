//! The whole program, less its window, on a clock that the test moves.

mod history;
mod languages;
mod two_displays;

use super::*;
use crate::base::Rng;
use crate::games::connect::dialogs::{self, Id};
use crate::games::connect::engine::{Geometry, Level};
use crate::games::connect::rules::{Ending, Hue};
use crate::games::connect::settings::TABLE;
use crate::gfx::{Colour, Look};
use crate::host::midend::testing::{self, Home, SCREEN};
use crate::host::{App as _, Request, Tick};
use crate::input::{Button, Keysym, syms};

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
        let mut home = Home::new();
        home.look = look;
        home.launch(&TABLE, &words).unwrap()
    }

    /// False if the program sleeps.
    fn step(&mut self) -> bool {
        let Pace::At(time) = self.pace() else {
            return false;
        };
        if self.game().searcher.progress().is_some() {
            std::thread::sleep(Duration::from_millis(1));
        }
        self.context.now = self.context.now.max(time);
        self.driver.tick(Tick::OnTime, &mut self.context);
        true
    }

    fn run(&mut self) {
        while self.step() {}
    }

    fn play(&mut self, keys: &str) {
        self.keys(keys);
        self.run();
    }

    fn stones(&self) -> usize {
        self.rules().board().stones().len()
    }

    /// The requester's lines, as one. Empty if there is none.
    fn told(&self) -> String {
        let mut scene = Scene::new(self.size());
        (self.game().requester.iter()).for_each(|it| it.draw(&mut scene, &self.midend().theme));
        scene.texts().join(" ")
    }

    fn saved(&mut self) -> String {
        self.sync();
        self.home.read(".config/xarcade/xwins.toml")
    }

    /// In the preferences as they would open now, after these keys. A ghosted control cannot take
    /// the focus, so asking it to changes nothing.
    fn is_ghosted(&self, keys: &[Keysym], id: Id) -> bool {
        let (midend, config) = (self.midend(), &self.game().config);
        let mut form = dialogs::preferences(&midend.theme, config, self.stones() > 0);
        for &key in keys {
            let event = form.input(&Input::KeyDown(Key::of(key))).unwrap();
            dialogs::preferences_event(&mut form, event, config);
        }
        let picture = |form: &ui::Form<Id>| {
            let mut scene = Scene::new(ui::Dialog::size(form));
            form.draw(&mut scene);
            scene.picture()
        };
        form.focus_on(Id::Use);
        let before = picture(&form);
        form.focus_on(id);
        picture(&form) == before
    }
}

#[test]
fn the_computer_replies_and_then_the_program_sleeps() {
    let mut rig = Rig::new("");
    assert_eq!(rig.pace(), Pace::Idle);
    rig.keys("4 4");
    assert!(rig.stones() == 1 && rig.shows("Computer is thinking"));
    rig.run();
    assert!(rig.stones() == 2 && rig.shows("Player 1 to move"));
}

#[test]
fn a_win_shows_and_sounds_once_its_stone_has_landed() {
    let mut rig = Rig::new("-player2 human -name1 Ann -sound");
    rig.keys("1 2 1 2 1 2 1");
    assert!(!rig.shows("Ann wins!"));
    rig.run();
    assert!(rig.shows("Ann wins!"));
    assert_eq!(rig.context.requests, [Request::Play(Sound::Victory.tune())]);
}

#[test]
fn it_is_silent_without_sound() {
    let mut rig = Rig::new(PEOPLE);
    rig.play("b 1 2 1 2 1 2 1 1");
    assert_eq!(rig.context.requests, []);
}

#[test]
fn an_answer_to_a_position_that_has_gone_is_never_played() {
    let mut rig = Rig::new("");
    rig.keys("4");
    while rig.game().findings.reply.is_none() {
        std::thread::yield_now();
        rig.driver.woken(&mut rig.context);
    }
    rig.play("b");
    rig.play("4 n e");
    assert_eq!(rig.stones(), 0);
}

#[test]
fn help_blinks_the_best_field_and_then_leaves_it_lit() {
    let mut rig = Rig::new(PEOPLE);
    rig.play("1 2 1 2 1");
    rig.keys("h");
    let mut lit = Vec::new();
    while rig.step() {
        lit.extend(
            rig.game()
                .findings
                .hint
                .map(|hint| hint.is_lit(rig.game().now)),
        );
    }
    assert!(lit.contains(&false) && lit.ends_with(&[true]));
    assert_eq!(
        (rig.game().findings.hint.unwrap().column, rig.told()),
        (0, String::new())
    );
}

#[test]
fn help_first_says_what_it_has_proved() {
    for (moves, news) in [("3 3 4 4", "you will win"), ("3 3 4 4 5", "you cannot win")] {
        let mut rig = Rig::new(PEOPLE);
        rig.play(&format!("{moves} h"));
        assert!(rig.told().contains(news), "{}", rig.told());
        let board = rig
            .midend()
            .placement()
            .over_field(rig.game().controls.layout.plinth());
        assert!(rig.game().requester.as_ref().unwrap().area().x >= board.right());
        assert!(rig.game().hint(rig.midend()).is_none());
        rig.play("Return");
        assert!(rig.told().is_empty() && rig.game().hint(rig.midend()).is_some());
    }
}

#[test]
fn the_computer_announces_a_proof_once_unless_messages_are_off() {
    for (options, expected) in [("-beginner 2", 1), ("-beginner 2 +messages", 0)] {
        let mut rig = Rig::new(&format!("{SOLVED} {options}"));
        let mut told = 0;
        rig.run();
        for column in ["1", "2", "3", "4"].repeat(4) {
            if rig.told().contains("you cannot win") {
                told += 1;
                rig.play("Return");
            }
            rig.play(column);
        }
        assert_eq!(
            (told, rig.rules().ending()),
            (expected, Some(Ending::Won(Hue::Yellow)))
        );
    }
}

#[test]
fn the_computer_admits_a_loss() {
    let mut rig = Rig::new(SOLVED);
    rig.play("2");
    assert!(rig.told().contains("you will win"));
}

#[test]
fn the_analysis_solves_whatever_the_depth_and_help_does_not() {
    let mut rig = Rig::new(&format!("{PEOPLE} {SOLVED} -lookahead 1"));
    rig.play("h");
    assert_eq!(rig.told(), "");
    rig.play("a");
    assert!(rig.shows("win 5") && !rig.mentions("#") && !rig.shows("..."));
    assert!(["1", "2", "3", "4"].iter().all(|number| rig.shows(number)));
    rig.play("a");
    assert!(!rig.mentions("win"));
}

#[test]
fn on_a_board_too_large_to_solve_the_analysis_tells_proof_from_estimate() {
    let mut rig = Rig::new(&format!(
        "{PEOPLE} -columns 10 -rows 10 -threads 1 -position 5566"
    ));
    rig.play("a");
    assert!(rig.shows("win 2") && rig.mentions("#1") && rig.mentions("only an estimate"));
}

#[test]
fn a_double_click_drops_one_stone() {
    let mut rig = Rig::new(PEOPLE);
    let column = |rig: &Rig, it| rig.in_window(rig.game().controls.layout.rail(it).centre());
    for (at, pause, stones) in [(3, 150, 1), (3, 600, 1), (3, 100, 2), (4, 0, 3)] {
        rig.click_at(Button::Left, column(&rig, at));
        rig.wait(pause);
        assert_eq!(rig.stones(), stones);
    }
}

#[test]
fn a_name_that_nobody_chose_stays_with_its_seat_after_a_swap() {
    let mut rig = Rig::new("-player2 human -name2 Bob");
    rig.play("4 s");
    let x = |name| rig.scene().area_of_text(name).unwrap().x;
    assert!(x("Bob") < x("Player 2") && !rig.mentions("Player 1"));
    rig.keys("p");
    assert!(rig.dialog_text(" ").contains("Name 2 Player 2"));
}

#[test]
fn two_computers_play_a_game_out_and_back_pauses_them() {
    let mut rig = Rig::new("-player1 computer -lookahead 2");
    rig.run();
    let stones = rig.stones();
    assert!(rig.rules().ending().is_some() && rig.driver.dialog().is_none());
    rig.play("b b");
    assert!(rig.stones() == stones && rig.mentions("go on from here"));
    rig.wait(1000);
    rig.keys("space b");
    rig.run();
    assert!(rig.stones() == stones - 3 && rig.shows("Paused until you press Space"));
    rig.play("space");
    assert!(rig.rules().ending().is_some());
}

#[test]
fn a_computers_name_is_ghosted_and_so_are_messages_with_no_person() {
    let rig = Rig::new("");
    let ghosts = |keys| [Id::Name(0), Id::Name(1), Id::Messages].map(|id| rig.is_ghosted(keys, id));
    assert_eq!(ghosts(&[]), [false, true, false]);
    assert_eq!(ghosts(&[syms::m, syms::space]), [true, true, true]);
}

#[test]
fn the_board_is_ghosted_during_a_game_until_a_new_one_is_asked_for() {
    let mut rig = Rig::new(PEOPLE);
    rig.keys("p");
    assert!(
        !rig.is_ghosted(&[], Id::Columns) && !rig.dialog_text(" ").contains("Begin a new game")
    );
    rig.play("Escape 4 p");
    assert!(
        [Id::Columns, Id::Rows, Id::Run]
            .into_iter()
            .all(|id| rig.is_ghosted(&[], id))
    );
    assert!(!rig.is_ghosted(&[], Id::Beginner));
    rig.play("n h Home v Home n u");
    assert_eq!(
        (rig.stones(), rig.rules().setup().board),
        (1, Geometry::STANDARD)
    );
    rig.play("p n h Home v Home r End u");
    let smallest = Geometry::new(3, 3, 3).unwrap();
    assert_eq!(
        (rig.stones(), rig.game().controls.layout.geometry),
        (0, smallest)
    );
}

#[test]
fn cancel_changes_nothing_use_saves_nothing_and_save_keeps_only_changes() {
    let mut rig = Rig::new("");
    rig.keys("p End c");
    assert_eq!(rig.game().config.level, Level::Depth(4));
    rig.keys("p End u");
    assert_eq!(
        (rig.game().config.level, rig.saved()),
        (Level::Perfect, String::new())
    );
    rig.keys("p s");
    let saved = rig.saved();
    assert!(
        saved.contains("lookahead = \"perfect\"") && !saved.contains("name"),
        "{saved}"
    );
}

#[test]
fn a_failed_save_is_shown() {
    let mut rig = Rig::new("");
    std::fs::write(rig.home.path(".config"), "").unwrap();
    rig.keys("p End s");
    rig.sync();
    assert!(rig.mentions("cannot save the preferences"));
}

#[test]
fn f1_explains_the_window_under_it_and_lists_the_keys() {
    let mut rig = Rig::new("");
    rig.keys("p F1 F1");
    assert!(rig.dialog_text(" ").contains("Who begins the next game"));
    rig.keys("k");
    assert!(rig.dialog_text(" ").contains("Back B Backspace"));
    rig.keys("Escape");
    assert_eq!(rig.driver.dialog().unwrap().title(), "Preferences");
}

#[test]
fn the_computer_waits_for_the_opening_requester() {
    let mut rig = Rig::new("-welcome -beginner 2");
    rig.run();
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
    rig.keys("F1 t");
    assert!(
        rig.dialog_text(" ")
            .contains("Indietro I B Backspace Aiuto U H")
    );
}

#[test]
fn control_works_no_button_and_quits_from_any_window() {
    let mut rig = Rig::new(PEOPLE);
    rig.play("4");
    rig.keys("Ctrl+s Ctrl+n Ctrl+b");
    assert!(rig.stones() == 1 && rig.shows("Player 2 to move"));
    rig.keys("p");
    rig.keys("Ctrl+q");
    assert_eq!(rig.context.requests, [Request::Quit]);
}

#[test]
fn a_swap_gives_the_computer_your_position_and_saves_no_default_name() {
    let mut rig = Rig::new(PEOPLE);
    rig.play("1 2 1 2 1 2 p o space u s");
    assert!(rig.shows("Computer wins!"));
    rig.wait(1000);
    rig.keys("p s");
    let saved = rig.saved();
    assert!(
        saved.contains("player1 = \"computer\"") && !saved.contains("name"),
        "{saved}"
    );
}

#[test]
fn a_replay_takes_no_moves_until_a_new_game() {
    let mut rig = Rig::with(PEOPLE, Look::plain(), Some(RECORDING));
    rig.keys("b s p h 1");
    rig.wait(60_000);
    assert!(rig.shows("Replay: Computer wins!"));
    rig.play("n 4");
    assert!(rig.stones() == 1 && rig.shows("Player 2 to move"));
}

#[test]
fn a_match_is_recorded_at_each_end_and_resumed_with_its_tally() {
    let options = ["+welcome", "-player2", "human", "-record", "~/match"];
    let mut rig: Rig = Home::new().launch(&TABLE, &options).unwrap();
    rig.play("1 2 1 2 1 2 1");
    rig.sync();
    assert!(rig.home.read("match").contains("red won, stones 7"));
    rig.play("n 4");
    let home = rig.close();
    assert!(
        !home
            .launch::<App>(&TABLE, &["-columns", "9"])
            .unwrap()
            .midend()
            .is_offering()
    );
    let mut rig: Rig = home.launch(&TABLE, &[]).unwrap();
    assert_eq!((rig.phase(), rig.dialog_title()), (Phase::Paused, ""));
    rig.play("space 4");
    assert!(rig.rules().outcome().contains("stones 2; tally: red 1"));
    rig.play("n Return");
    assert!(
        !rig.close()
            .launch::<App>(&TABLE, &[])
            .unwrap()
            .midend()
            .is_offering()
    );
}

#[test]
fn the_computers_opening_stone_alone_is_no_game_to_keep() {
    let home = Home::new();
    std::fs::write(home.path("match"), "earlier").unwrap();
    let options = ["+welcome", "-beginner", "2", "-record", "~/match"];
    let mut rig: Rig = home.launch(&TABLE, &options).unwrap();
    rig.run();
    assert_eq!(rig.stones(), 1);
    assert_eq!(rig.close().read("match"), "earlier");
    assert!(
        !home
            .launch::<App>(&TABLE, &[])
            .unwrap()
            .midend()
            .is_offering()
    );
}

#[test]
fn the_largest_board_fits_the_screen_and_mono_has_two_colours() {
    let look = Look {
        mono: true,
        ..Look::plain()
    };
    let mut rig = Rig::with("-player2 human -columns 20 -rows 20 -scale 1", look, None);
    rig.play("1 2 1 2 1 2 1");
    let (size, picture) = (rig.size(), rig.scene().picture());
    assert_eq!(size.min(SCREEN), size);
    let is_mono = |point| matches!(picture.get(point), Some(Colour::BLACK | Colour::WHITE));
    assert!(size.rect().points().all(is_mono));
}

#[test]
fn any_key_at_any_moment_is_safe() {
    let keys: Vec<_> =
        "1 2 3 4 0 space b b f r Prior Ctrl+c s n h a p u m o F1 Escape Return Home Right Tab"
            .split(' ')
            .collect();
    let (mut rig, mut rng) = (
        Rig::new("-lookahead 3 -tablesize 1 -threads 1"),
        Rng::new(5),
    );
    for _ in 0..1500 {
        rig.keys(rng.pick(&keys).unwrap());
        for _ in 0..rng.below(4).pow(2) {
            rig.step();
        }
        assert!(rig.game().marker < rig.rules().board().geometry().width());
        assert!(!rig.scene().texts().is_empty());
    }
}

#[test]
fn all_text_can_be_read_under_any_colours() {
    for look in Look::awkward() {
        let mut rig = Rig::with(&format!("{PEOPLE} {SOLVED}"), look, None);
        for keys in ["1", "a", "h", "2 1 2", "1", "r", "F1"] {
            rig.play(keys);
            rig.assert_legible();
        }
    }
}
