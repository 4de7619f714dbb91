use std::fs;

use super::*;
use crate::base::Result;

pub const VERSION_1: &str = "{\"xarcade-recording\":1,\"game\":\"dice\",\"rules\":1,\"seed\":0}\n6\n\
                             [2,\"roll\"]\n[1,\"stop\"]\n{\"outcome\":\"total 7\"}\n";

fn play(text: &str) -> Result<String> {
    let recording = Recording::parse(Path::new("game"), text.into())?;
    Ok(replay::<Dice>(&recording)?.played)
}

#[test]
fn format_1_is_written_when_the_game_ends() {
    let mut rig = start(&Home::new(), &["-seed", "0", "-record", "~/game"]);
    rig.keys("period period space");
    rig.sync();
    let version_2 = VERSION_1.replace("rules\":1", "rules\":2");
    assert_eq!(
        rig.home.read("game"),
        version_2.replace("total 7", "total 9")
    );
}

#[test]
fn an_earlier_rules_version_plays_as_it_did() {
    assert_eq!(play(VERSION_1).unwrap(), "total 7");
}

#[test]
fn a_faulty_recording_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("recording\":1", "recording\":3", "needs a newer xarcade"),
        ("dice", "chess", "a recording of chess"),
        ("rules\":1", "rules\":3", "rules version 3"),
        ("rules\":1", "rules\":0", "rules version 0"),
        ("\"stop\"", "x", "game:4: "),
        ("[2,", "[4000000000,", "more than the limit"),
        ("{\"outcome\":\"total 7\"}", "", "cut short"),
        ("{\"xarcade", "x", "not an xarcade recording"),
        ("\"seed\":", "\"sed\":", ":1: missing field `seed`"),
    ] {
        let message = play(&VERSION_1.replace(from, to)).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_game_without_a_move_never_replaces_the_file() {
    let mut rig = start(&Home::new(), &["-record", "~/game"]);
    rig.keys("period space");
    let outcome = rig.rules().outcome();
    rig.keys("n space");
    assert_eq!((rig.phase(), rig.rules().rolls), (Phase::Over, 0));
    assert_eq!(outcome_of(&rig.close().path("game")), outcome);
}

#[test]
fn the_last_twenty_games_are_kept() {
    let mut rig = start(&Home::new(), &["-seed", "1"]);
    for _ in 0..23 {
        rig.keys("period space");
        rig.wait(3000);
        rig.keys("n");
    }
    let home = rig.close();
    let kept = fs::read_dir(home.path(".local/share/xarcade/recordings/dice/recent"));
    assert_eq!(kept.unwrap().count(), 20);
}
