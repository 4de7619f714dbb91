use super::*;
use crate::base::Message;
use crate::base::message::put_in_force;

const fn stock(path: &'static str, text: &'static str) -> StockFile {
    let bytes = text.as_bytes();
    StockFile { path, bytes }
}

static RULES: DataKind = DataKind {
    folders: &["xarcade/rules", "legacy"],
    suffix: ".cfg",
    stock: &[
        stock("rules/a.cfg", "stock a"),
        stock("rules/b.cfg", "stock b"),
    ],
};

#[test]
fn a_file_on_the_search_path_hides_weaker_ones() {
    let mut home = Home::new();
    home.set("XDG_DATA_DIRS", "relative:~/system");
    let path = SearchPath::new(&RULES, &home.environment()).after([home.path("first")]);
    let found = |name| path.find(name).map(|file| file.text(99).unwrap());
    assert_eq!(
        (found("a").unwrap(), found("c")),
        ("stock a".to_owned(), None)
    );
    for folder in [
        "system/legacy",
        "prefix/share/xarcade/rules",
        ".local/share/legacy",
        "first",
    ] {
        home.write(&format!("{folder}/a.cfg"), folder);
        assert_eq!([found("a").unwrap(), found("a.cfg").unwrap()], [folder; 2]);
    }
    for name in ["c.cfg", "notes.txt", ".hidden.cfg", "folder.cfg/x"] {
        home.write(&format!("system/legacy/{name}"), "system");
    }
    let listed = path
        .list()
        .into_iter()
        .map(|it| it.name() + " " + &it.text(99).unwrap());
    assert_eq!(
        listed.collect::<Vec<_>>(),
        ["a first", "b stock b", "c system"]
    );
    assert_eq!(path.find(home.path("system/legacy/c")).unwrap().name(), "c");
}

#[test]
fn the_suffix_may_be_in_any_case() {
    let home = Home::new();
    for name in ["a.CFG", "c.Cfg", "d.CFG", "d.cfg"] {
        home.write(&format!(".local/share/legacy/{name}"), name);
    }
    let path = SearchPath::new(&RULES, &home.environment());
    let text = |file: DataFile| file.text(99).unwrap();
    let expected = ["a.CFG", "stock b", "c.Cfg", "d.cfg"];
    let found = ["a", "b.CFG", "c.cfg", "d"].map(|name| text(path.find(name).unwrap()));
    assert_eq!(found, expected);
    let listed: Vec<_> = path.list().into_iter().map(text).collect();
    assert_eq!(listed, expected);
    assert_eq!((path.find("A"), path.find("nowhere/b")), (None, None));
}

#[test]
fn folders_in_app_defaults_are_found() {
    let home = Home::new();
    home.write("prefix/share/X11/app-defaults/game/x.gdn", "");
    let folders = home.settings(&[]).app_defaults_folders("game");
    assert_eq!(folders, [home.path("prefix/share/X11/app-defaults/game")]);
}

const WINS: Message = Message::new("wins", "{name} wins in {moves}.");
const DRAW: Message = Message::new("draw", "A draw.");
static GAME: Domain = Domain::new(
    "game",
    || vec![WINS, DRAW],
    &[stock(
        "catalogs/game.de.toml",
        "wins = 'In {moves} gewinnt {name}.'\ndraw = 'Remis.'",
    )],
);
const YES: Message = Message::new("yes", "Yes");
static SHARED: Domain = Domain::new(
    "shared",
    || vec![YES],
    &[stock("catalogs/shared.de.toml", "yes = 'Ja'")],
);

fn text_of(message: Message, home: &Home, options: &[&str]) -> &'static str {
    put_in_force(load_catalog(&home.settings(options), &[&GAME, &SHARED]));
    message.text()
}

#[test]
fn the_locale_picks_the_catalog() {
    GAME.assert_complete(&[]);
    let mut home = Home::new();
    for (variable, value, text) in [
        ("LANGUAGE", "de", "A draw."),
        ("LANG", "fr_FR", "Remis."),
        ("LANGUAGE", "en:de", "A draw."),
        ("LANGUAGE", "", "A draw."),
        ("LC_MESSAGES", "de_AT.UTF-8@euro", "Remis."),
        ("LC_ALL", "C.UTF-8", "A draw."),
    ] {
        home.set(variable, value);
        assert_eq!(text_of(DRAW, &home, &[]), text, "{variable}={value}");
    }
    assert_eq!(text_of(DRAW, &home, &["-xnllanguage", "de"]), "Remis.");
}

#[test]
fn each_message_falls_back_on_its_own() {
    let home = Home::new();
    let mine = "draw = 'Patt.'\nwins = '{nmae} siegt.'";
    home.write(".local/share/xarcade/catalogs/game.de_CH.toml", mine);
    home.write(
        ".local/share/xarcade/catalogs/game.nl.toml",
        "draw = 'Gelijk.'\nwins = ''",
    );
    let said = |language| [DRAW, WINS].map(|it| text_of(it, &home, &["-xnllanguage", language]));
    assert_eq!(said("de_CH"), ["Patt.", "In {moves} gewinnt {name}."]);
    assert_eq!(said("nl"), ["Gelijk.", WINS.english]);
}

#[test]
fn a_games_catalog_outranks_the_shared_one() {
    let (home, german) = (Home::new(), ["-xnllanguage", "de"]);
    assert_eq!(text_of(YES, &home, &german), "Ja");
    home.write(".local/share/xarcade/catalogs/game.de.toml", "yes = 'Jo'");
    assert_eq!(text_of(YES, &home, &german), "Jo");
}
