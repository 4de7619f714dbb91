use super::*;

const FILE: &str = ".config/xarcade/game.toml";
const VERSION_1: &str = include_str!("../../../tests/fixtures/preferences/version1.toml");

fn save(preferences: &mut Preferences) -> Result<()> {
    preferences
        .take_changes()
        .map_or(Ok(()), |changes| changes.save())
}

fn save_level(home: &Home, level: u8) -> Result<()> {
    let mut preferences = home.try_resolve(&[])?.0.preferences();
    preferences.set(&LEVEL, level);
    save(&mut preferences)
}

#[test]
fn version_1_is_written_and_read() {
    let home = Home::new();
    let mut preferences = home.settings(&[]).preferences();
    preferences.set(&LEVEL, 7);
    preferences.set(&GENDER, Gender::Msit);
    preferences.set(&PLAYER, "Zoë".to_owned());
    preferences.set(&RANDOM, true);
    preferences.set(&THROW, Some(syms::Return.into()));
    save(&mut preferences).unwrap();
    assert_eq!(home.read(FILE), VERSION_1);

    let latin1: Vec<u8> = VERSION_1.chars().map(|it| it as u8).collect();
    let windows = format!("\u{feff}{}", VERSION_1.replace('\n', " \r\n"));
    for bytes in [VERSION_1.as_bytes(), &latin1, windows.as_bytes()] {
        home.write(FILE, bytes);
        let settings = home.settings(&[]);
        assert_eq!(
            (settings.get(&LEVEL), settings.get(&GENDER)),
            (7, Gender::Msit)
        );
        assert_eq!(
            (&*settings.get(&PLAYER), settings.get(&RANDOM)),
            ("Zoë", true)
        );
        assert_eq!(settings.get(&THROW), Some(syms::Return.into()));
    }
}

#[test]
fn a_preference_beats_resources_and_yields_to_the_command_line() {
    let home = Home::with_resources("game.level: 1");
    home.write(FILE, "level = 2");
    let level = |options| home.settings(options).get(&LEVEL);
    assert_eq!(
        [
            level(&[]),
            level(&["-xrm", "*level: 4"]),
            level(&["-level", "5"])
        ],
        [2, 4, 5]
    );

    home.write(FILE, "level = 99");
    let (settings, warnings) = home.try_resolve(&[]).unwrap();
    assert_eq!(settings.get(&LEVEL), 1);
    assert!(warnings[0].starts_with("~/.config/xarcade/game.toml: level: expected"));
}

#[test]
fn only_changes_are_saved_and_other_keys_are_kept() {
    let home = Home::new();
    let mut preferences = home.settings(&["-random"]).preferences();
    preferences.set(&RANDOM, true);
    preferences.set(&LEVEL, 3);
    save(&mut preferences).unwrap();
    assert!(!home.path(FILE).exists());

    home.write(FILE, "later = [1]\n[more]\nx = 1\n");
    preferences.set(&LEVEL, 4);
    save(&mut preferences).unwrap();
    assert_eq!(
        home.read(FILE),
        "version = 1\nlater = [1]\nlevel = 4\n\n[more]\nx = 1\n"
    );
    preferences.set(&LEVEL, 3);
    save(&mut preferences).unwrap();
    assert_eq!(
        home.read(FILE),
        "version = 1\nlater = [1]\n\n[more]\nx = 1\n"
    );
}

#[test]
fn choosing_the_default_over_a_resource_is_saved() {
    let home = Home::with_resources("*level: 9\n*dir: /x");
    let mut preferences = home.settings(&[]).preferences();
    preferences.set(&LEVEL, 3);
    preferences.set(&DIR, None);
    save(&mut preferences).unwrap();
    let settings = home.settings(&[]);
    assert_eq!((settings.get(&LEVEL), settings.get(&DIR)), (3, None));
}

#[test]
fn a_damaged_file_is_never_lost() {
    let home = Home::new();
    for (copy, text) in [
        ("damaged", "level = 1\noops"),
        ("damaged2", "level = 1\n= 2"),
    ] {
        home.write(FILE, text);
        assert!(home.warnings(&[])[0].starts_with("~/.config/xarcade/game.toml:2: "));
        save_level(&home, 8).unwrap();
        assert_eq!(home.read(&format!("{FILE}.{copy}")), text);
        assert_eq!(home.settings(&[]).get(&LEVEL), 8);
    }
}

#[test]
fn a_later_versions_file_is_left_alone() {
    let home = Home::new();
    home.write(FILE, "version = 2\nlevel = 1");
    assert!(home.warnings(&[])[0].contains("version 2 needs a newer xarcade"));
    assert!(save_level(&home, 8).is_err());
    assert_eq!(home.read(FILE), "version = 2\nlevel = 1");
}

#[test]
fn two_copies_saving_at_once_lose_neither_change() {
    let home = Home::new();
    for round in 0..20 {
        let [mut one, mut other] = [(); 2].map(|()| home.settings(&[]).preferences());
        one.set(&LEVEL, round);
        other.set(&PLAYER, round.to_string());
        std::thread::scope(|scope| {
            scope.spawn(|| save(&mut one).unwrap());
            save(&mut other).unwrap();
        });
        let settings = home.settings(&[]);
        assert_eq!(
            (settings.get(&LEVEL), settings.get(&PLAYER)),
            (round, round.to_string())
        );
    }
}

#[test]
fn an_invisible_fault_is_named() {
    let home = Home::new();
    home.write(".config/xarcade/game.toml", "version = 1\nlevel\u{a0}= 2");
    let warning = &home.warnings(&[])[0];
    assert!(
        warning.contains(".toml:2: ") && warning.contains("has a no-break space"),
        "{warning}"
    );
}
