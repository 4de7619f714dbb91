//! What cannot be saved or read is said, and truthfully.

use super::files::header;
use super::games::{Game, RECORD, Scoring, XWINS};
use crate::harness::{App, BINARY, Desktop, skip, wait_until};

test_each_game!(
    a_full_home_is_reported_once_and_play_goes_on,
    a_damaged_save_is_set_aside,
);

/// Runs its arguments in a home of their own, on a file system with no room left.
const WITH_FULL_HOME: &str = r#"
    mkdir full && mount -t tmpfs -o size=4k tmpfs full && mkdir full/scores || exit
    head -c 4096 /dev/zero >full/filler
    HOME=$PWD/full exec "$@" -xrm "*dir: $PWD/full/scores"
"#;

fn a_full_home_is_reported_once_and_play_goes_on(game: &Game) {
    let desktop = Desktop::new();
    let with_private_mounts = |words: &[&str]| {
        let mut command = desktop.home.program("unshare");
        command.args(["--map-root-user", "--mount"]).args(words);
        command
    };
    if !with_private_mounts(&["true"])
        .output()
        .is_ok_and(|it| it.status.success())
    {
        return skip("a full file system needs a mount namespace");
    }
    let mut command = with_private_mounts(&["sh", "-c", WITH_FULL_HOME, "sh", BINARY]);
    command.args(game.arguments(&desktop, &[]));
    command.env("DISPLAY", &desktop.name);
    let app = App::start(&desktop, command);
    game.begin(&app);
    let failure = "cannot save the game";
    wait_until("the notice", || app.stderr().contains(failure));
    game.finish(&app);

    let output = app.close();
    let said = &output.stderr;
    assert_eq!(output.status, Some(0), "{said}");
    assert_eq!(said.matches(failure).count(), 1, "{said}");
    assert!(said.contains("No space left on device"), "{said}");
    let has_score = !matches!(game.scoring, Scoring::Never);
    assert_eq!(said.contains("score is not saved"), has_score, "{said}");
    assert!(!said.contains("are kept"), "{said}");
}

#[test]
fn a_failed_save_is_said_in_the_window_too() {
    let desktop = Desktop::new();
    let play = || {
        let app = XWINS.play(&desktop, &[]);
        wait_until("the save or its failure", || {
            !desktop.home.saves(XWINS.name).is_empty() || !app.stderr().is_empty()
        });
        app.wait_until_still();
        (app.image(), app.close().stderr)
    };
    let blocker = desktop.home.write(".local", "not a folder");
    let (with_notice, said) = play();
    assert!(said.contains("xwins: cannot save the game in"), "{said}");
    std::fs::remove_file(blocker).unwrap();
    let [plain, again] = [play(), play()];
    assert_eq!(plain, again);
    assert_ne!(plain.0, with_notice);
}

fn a_damaged_save_is_set_aside(game: &Game) {
    let desktop = Desktop::new();
    let home = &desktop.home;
    game.play(&desktop, &[]).close().clean();
    let (save, old_game) = (game.only_save(home), header(home, RECORD));
    let whole = home.read(&save);
    let cut = &whole[..whole.len() - 10];
    home.write(&save, cut);

    let app = game.start(&desktop, &[]);
    assert!(app.stderr().contains("is damaged"), "{}", app.stderr());
    assert_eq!(home.read(&format!("{save}.damaged")), cut);
    assert_eq!(app.close().status, Some(0));
    game.play(&desktop, &[]).close().clean();
    assert_ne!(header(home, &game.only_save(home)), old_game);
}
