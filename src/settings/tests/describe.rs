use super::*;
use crate::settings::describe::committed;

fn help(options: &[&str]) -> String {
    CommandLine::parse(&TABLE, "game", options).unwrap().help()
}

#[test]
fn help_lists_every_option_and_resource_in_80_columns() {
    committed::assert_sound(&TABLE);
    let help = help(&["--help"]);
    assert!(help.starts_with("game [-option ...] [-toolkitoption ...]\n"));
    assert!(help.contains("\n-random    Random:yes                        Scatter the apples.\n"));
    assert!(help.contains("\n           Pause:                            Pause. Default: p.\n"));
    for spelling in TABLE.rows().into_iter().flat_map(|row| row.spellings()) {
        assert!(help.contains(&format!("\n{} ", spelling.word)));
    }
    assert!(help.lines().all(|line| line.len() <= 80));
}

#[test]
fn the_colour_listing_gives_every_variant_its_defaults() {
    let listing = help(&["-help", "-colours"]);
    assert!(listing.starts_with(
        "!Colour resources\n!Game*{mris,msit}.{swap}.<name>:<color>\n\
         Game*Background:                 #EEEEEE\nGame*swap.Background:            #000002\n"
    ));
    assert!(listing.contains("\nGame*msit*Drone: ") && listing.contains("\nGame*mris.Cherry: "));
    let home = Home::with_resources(&listing);
    for options in [&[][..], &["-rv"], &["-msit"], &["-msit", "-rv"]] {
        for slot in home.settings(options).palette {
            assert!(slot.given.is_some(), "{} {options:?}", slot.name);
            assert_eq!(slot.colour(), slot.default, "{} {options:?}", slot.name);
        }
    }
}

#[test]
fn the_listing_names_origins_and_reads_back() {
    let home = Home::with_resources("*level: 1\n*msit.cherry: gold");
    home.write(".config/xarcade/game.toml", "level = 2");
    let listing = home.settings(&["-msit", "-title", "a\\b\n\x1b"]).listing();
    for part in [
        "! preference in ~/.config/xarcade/game.toml, which hides \"1\" at ~/.Xdefaults:1\nGame.level: ",
        "! option -msit\nGame.gender: ",
        "! ~/.Xdefaults:2\nGame.msit.cherry:                gold\n",
        "! default\n!Game.dir:\n",
        " a\\\\b\\n\\033\n",
    ] {
        assert!(
            home.abbreviate(&listing).contains(part),
            "{part} in {listing}"
        );
    }
    let again = Home::with_resources(&listing).settings(&[]);
    let entries = |text: &str| -> Vec<String> {
        text.lines()
            .filter(|it| !it.starts_with("! "))
            .map(str::to_owned)
            .collect()
    };
    assert_eq!(entries(&again.listing()), entries(&listing));
    assert_eq!(again.stray_entries(), [""; 0]);
}

#[test]
fn entries_for_this_game_that_match_nothing_are_reported() {
    let home = Home::with_resources(
        "Game.Levle: 1\ngame*msit.swap.Stalk: gold\nGame.Cherry: gold\n*levle: 1\nXTerm.x: 1\nGame*Monochrome: no\nGame.level 1\njunk",
    );
    assert_eq!(
        home.abbreviate(&home.settings(&[]).stray_entries().join("\n")),
        "~/.Xdefaults:1: Game.Levle matches no setting\n~/.Xdefaults:3: Game.Cherry matches no setting\n\
         ~/.Xdefaults:7: this line needs a colon between the name and the value"
    );
}

#[test]
fn app_defaults_set_nothing_until_they_are_uncommented() {
    let text = committed::app_defaults(&TABLE);
    assert!(
        text.lines()
            .all(|line| line.is_empty() || line.starts_with('!'))
    );
    let settings = Home::with_resources(&text.replace("!Game", "Game")).settings(&[]);
    assert_eq!(settings.stray_entries(), [""; 0]);
    for slot in settings.slots.iter().filter(|slot| slot.row.has_resource()) {
        assert!(slot.given.is_some(), "{}", slot.row.name());
        assert_eq!(
            slot.canonical(slot.given.as_ref()),
            slot.row.setting.default_text()
        );
    }
}

#[test]
fn the_man_page_gives_options_resource_range_and_default() {
    assert!(committed::man_options(&TABLE).starts_with(
        ".SS Game\n.TP\n\\fB\\-level\\fR \\fIN\\fR (resource \\fBlevel\\fR)\nThe first level.\n\
         Takes a whole number from 0 to 20.\nDefault: 3.\n"
    ));
}
