//! Resource files as people keep them: themes, terminals' values, and text meant for `xrdb`.

use super::standard::*;
use super::*;

const NEEDS_XRDB: &str = "this file needs xrdb, for its #if or #define; \
                          until it is loaded with xrdb -merge, such entries are left out";

fn with_xresources(text: &str) -> Home {
    let home = Home::new();
    home.write(".Xresources", text);
    home
}

#[test]
fn wildcard_values_for_terminals_show_only_in_the_listing() {
    let home = Home::with_resources(
        "*font: 9x15,xft:Hack\n*.background: [90]#1d1f21\n?.foreground: RGBA:0/0/0/c\n\
         *borderColor: #11223344\n*Background: gold\n*color4: rgba:0/0/0/c\n*title: [1]",
    );
    let settings = home.settings(&[]);
    let toolkit = Toolkit::new(&settings);
    assert_eq!((toolkit.font, toolkit.foreground), (None, None));
    assert_eq!(toolkit.title.as_deref(), Some("[1]"));
    assert_eq!(
        toolkit.background,
        Some(GOLD),
        "the next best entry applies"
    );
    assert_eq!(settings.palette_colour("Background"), Some(GOLD));
    let notes = settings.stray_entries();
    assert_eq!(notes.len(), 4);
    assert_eq!(
        home.abbreviate(&notes[0]),
        "~/.Xdefaults:1: passing over *font: its value is meant for terminals"
    );
}

#[test]
fn such_values_warn_in_an_entry_that_names_us() {
    for entry in [
        "Game*font: xft:Hack",
        "game.background: [90]#1d1f21",
        "*mris.Foreground: rgba:0/0/0/c",
    ] {
        let warnings = Home::with_resources(&format!("\n{entry}")).warnings(&[]);
        assert_eq!(warnings.len(), 1, "{entry}");
        assert!(warnings[0].starts_with("~/.Xdefaults:2: "), "{warnings:?}");
    }
}

#[test]
fn the_toolkits_default_values_follow_reverse_video() {
    let home = Home::with_resources(
        "*foreground: XtDefaultBackground\n*background: xtdefaultforeground\n*font: XtDefaultFont",
    );
    for (options, text, ground) in [(&[][..], 0xff, 0), (&["-rv"], 0, 0xff)] {
        let toolkit = Toolkit::new(&home.settings(options));
        let colours = [toolkit.foreground, toolkit.background].map(|it| it.unwrap().bytes());
        assert_eq!((colours, toolkit.font), ([[text; 3], [ground; 3]], None));
    }
}

#[test]
fn comments_hide_entries_in_silence() {
    let home = with_xresources(
        "*title: \"/*\"\n*level: 7 /* high */\n/*\n*level: 8\n#if A\n*/ *player: Bo\n\
         ! see ~/themes/*\n*depth: 99",
    );
    let (settings, warnings) = home.try_resolve(&[]).unwrap();
    assert_eq!((settings.get(&LEVEL), &*settings.get(&PLAYER)), (7, "Bo"));
    assert_eq!(settings.get(&TITLE).as_deref(), Some("\"/*\""));
    assert!(warnings.len() == 1 && warnings[0].starts_with("~/.Xresources:8: depth"));
}

#[test]
fn conditions_and_macros_cost_their_entries_and_warn_once() {
    let home = with_xresources(
        "*level: 5\n# if A\n#ifndef B\n*mono: yes\n#endif\n#include \"inside\"\n#else\n*level: 6\n\
         #endif\n#include \"theme\"\n*background: BG\n*player: BG2\n*depth: PLANES\n\
         #define TWO \\\r\n  a \\\n*random: yes\n#undef BG\n*title: BG",
    );
    home.write("inside", "*private: yes");
    home.write("theme", "#define BG #002b36");
    let (settings, warnings) = home.try_resolve(&[]).unwrap();
    assert_eq!(warnings, [format!("~/.Xresources:4: {NEEDS_XRDB}")]);
    assert_eq!((settings.get(&LEVEL), &*settings.get(&PLAYER)), (5, "BG2"));
    assert_eq!(
        [&MONO, &PRIVATE, &RANDOM].map(|it| settings.get(it)),
        [false; 3]
    );
    assert_eq!(settings.get(&TITLE).as_deref(), Some("BG"));
}

#[test]
fn xrdb_is_asked_for_only_when_a_setting_of_ours_is_lost() {
    let others = "#define BG red\nURxvt*background: BG\n*color0: BG\n*player: BG\nGame.player: Bo";
    with_xresources(others).settings(&[]);
    for ours in ["Game*swap.Cherry: red", "Xft.dpi: 192"] {
        let warnings = with_xresources(&format!("#if A\n{ours}")).warnings(&[]);
        assert_eq!(warnings, [format!("~/.Xresources:2: {NEEDS_XRDB}")]);
    }
}

#[test]
fn files_that_xt_reads_keep_xlibs_syntax() {
    let home = with_xresources("#if A\n#define Bo b");
    home.write(
        ".Xdefaults",
        "#if A\n*player: Bo\n#endif\n/*\n*level: 4\n*/",
    );
    let settings = home.settings(&[]);
    assert_eq!((settings.get(&LEVEL), &*settings.get(&PLAYER)), (4, "Bo"));
}
