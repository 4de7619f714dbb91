//! `xarcade install` and `uninstall`, in scratch prefixes.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};

use crate::harness::{
    App, BINARY, Desktop, GAMES, Home, Image, Output, SCORE_DIRECTORY, is_root, project_file,
};

/// A group and a user that exist only as numbers.
const GROUP: u32 = 61_000;
const USER: u32 = 61_001;

fn run(home: &Home, words: &str) -> Output {
    home.run(&words.split(' ').collect::<Vec<_>>())
}

fn installed() -> Home {
    let home = Home::new();
    run(&home, "install --prefix p").clean();
    home
}

/// Everything under a folder, by its path from there, with its mode and size.
fn tree(root: &Path) -> BTreeMap<PathBuf, (u32, u64)> {
    let (mut found, mut pending) = (BTreeMap::new(), vec![root.to_owned()]);
    while let Some(folder) = pending.pop() {
        for entry in folder.read_dir().unwrap().map(Result::unwrap) {
            let (path, metadata) = (entry.path(), entry.metadata().unwrap());
            let size = if metadata.is_dir() { 0 } else { metadata.len() };
            let name = path.strip_prefix(root).unwrap().to_owned();
            found.insert(name, (metadata.mode() & 0o7777, size));
            pending.extend(metadata.is_dir().then_some(path));
        }
    }
    found
}

#[test]
fn every_stock_file_and_link_is_installed() {
    let home = installed();
    for (source, target) in [
        ("man", "man/man6"),
        ("app-defaults", "X11/app-defaults"),
        ("gardens", "xarcade/gardens"),
        ("tiles", "xarcade/tiles"),
        ("robot-configs", "xarcade/robot-configs"),
        ("themes", "xarcade/themes"),
        ("catalogs", "xarcade/catalogs"),
    ] {
        for entry in fs::read_dir(project_file(source)).unwrap() {
            let file = entry.unwrap().path();
            let copy = home
                .path("p/share")
                .join(target)
                .join(file.file_name().unwrap());
            let is_wanted = source != "themes" || file.extension().is_some_and(|it| it == "png");
            let is_copied = || fs::read(copy).ok() == Some(fs::read(&file).unwrap());
            assert!(
                !is_wanted || is_copied(),
                "{file:?} is in no game's showcase"
            );
        }
    }
    for name in GAMES
        .map(|(name, _)| name)
        .into_iter()
        .chain(["xmsit", "xmred"])
    {
        let link = home.path("p/bin").join(name);
        assert_eq!(link.read_link().unwrap(), Path::new("xarcade"));
        let version = Output::of(home.program(link).arg("-version")).clean();
        assert!(version.starts_with(&name.replace("xmsit", "xmris")));
    }
}

#[test]
fn desktop_entries_are_valid_under_an_awkward_prefix() {
    let (home, prefix) = (Home::new(), r#"my "$games" 100%"#);
    home.run(&["install", "--prefix", prefix]).clean();
    let ids = GAMES.map(|(name, _)| format!("xarcade-{name}"));
    for id in ids
        .into_iter()
        .chain(["xarcade-xmred".into(), "xarcade".into()])
    {
        let entry = format!("{prefix}/share/applications/{id}.desktop");
        let verdict = Output::of(home.program("desktop-file-validate").arg(&entry));
        assert_eq!(verdict.clean(), "");
        assert!(home.read(&entry).contains(&format!("\nIcon={id}\n")));
        let icon = format!("{prefix}/share/icons/hicolor/48x48/apps/{id}.png");
        assert!(Image::of_png(&home.path(&icon)).colours().len() > 2);
    }
}

#[test]
fn the_games_find_what_is_in_their_prefix() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    run(home, "install --prefix p").clean();
    fs::rename(home.path("p"), home.path("moved")).unwrap();
    let play = |name: &str, words: &str| {
        let mut command = home.program(home.path("moved/bin").join(name));
        command
            .env("DISPLAY", &desktop.name)
            .env("XFILESEARCHPATH", "%D");
        Output::of(command.args(words.split(' '))).clean()
    };
    home.write("moved/share/X11/app-defaults/XWins", "*columns: 9\n");
    assert!(play("xwins", "-resources").contains("moved/share/X11/app-defaults/XWins"));
    for (name, option, folder, stock) in [
        ("xmris", "-gardens local", "gardens", "puzzle.gdn"),
        ("wbtris", "TF=local", "tiles", "bricks.dat"),
        ("gnobots2", "-xrm *theme:local", "themes", "reef.png"),
    ] {
        let stock = home.path("moved/share/xarcade").join(folder).join(stock);
        let local = stock
            .with_file_name("local")
            .with_extension(stock.extension().unwrap());
        fs::rename(&stock, local).unwrap();
        play(name, &format!("{option} -dir scores -frames 1"));
    }
}

#[test]
fn twice_is_safe_and_uninstalling_leaves_only_the_scores() {
    let home = installed();
    let before = tree(&home.path("p"));
    run(&home, "install --prefix p").clean();
    assert_eq!(tree(&home.path("p")), before);
    home.write("p/share/xarcade/wbtris.scores", "mine");
    Output::of(
        home.program(home.path("p/bin/xarcade"))
            .args(["uninstall", "--prefix", "p"]),
    )
    .clean();
    let left: Vec<_> = tree(&home.path("p")).into_keys().collect();
    assert_eq!(
        left,
        ["share", "share/xarcade", "share/xarcade/wbtris.scores"].map(Path::new)
    );
    assert!(
        run(&home, "uninstall --prefix p")
            .clean()
            .starts_with("Nothing")
    );
}

#[test]
fn the_commands_move_to_another_folder_of_the_prefix_and_stay_there() {
    let home = installed();
    let binary = |folder: &str| home.path("p").join(folder).join("xarcade");
    fs::set_permissions(binary("bin"), Permissions::from_mode(0o2755)).unwrap();
    for option in [" --bindir p/games", "", " --bindir games"] {
        let said = run(&home, &format!("install --prefix p{option}")).clean();
        assert!(said.contains("p/games to PATH") && home.path("p/games/xmred").is_symlink());
        assert_eq!(binary("games").metadata().unwrap().mode() & 0o7777, 0o2755);
        assert!(!binary("bin").exists());
    }
    let entry = home.read("p/share/applications/xarcade-xwins.desktop");
    assert!(entry.contains("/p/games/xwins\n"));
    for folder in ["share", "p/share", "none/../q"] {
        let output = run(&home, &format!("install --prefix p --bindir {folder}"));
        assert_eq!(output.status, Some(2), "{folder}");
    }
    run(&home, "uninstall --prefix p").clean();
    assert_eq!(tree(&home.path("p")), [].into());
}

#[test]
fn the_commands_go_to_any_folder_and_still_find_the_prefix() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    run(home, "install --prefix p").clean();
    let binary = home.path("p/libexec/xarcade");
    let set_id = Permissions::from_mode(0o2755);
    fs::set_permissions(home.path("p/bin/xarcade"), set_id).unwrap();
    for (option, folder) in [
        (" --bindir p/a/b/c", "p/a/b/c"),
        (" --bindir q/bin", "q/bin"),
        ("", "q/bin"),
    ] {
        run(home, &format!("install --prefix p{option}")).clean();
        let command = home.path(folder).join("xmris").canonicalize().unwrap();
        assert_eq!(command, binary.canonicalize().unwrap());
        assert_eq!(binary.metadata().unwrap().mode() & 0o7777, 0o2755);
    }
    assert!(!home.path("p/bin/xmris").is_symlink() && !home.path("p/a/b/c/xmris").is_symlink());
    fs::set_permissions(&binary, Permissions::from_mode(0o755)).unwrap();
    let tiles = home.write("p/share/xarcade/tiles/local.dat", "rubbish");
    let mut wbtris = home.program(home.path("q/bin/wbtris"));
    wbtris.env("DISPLAY", &desktop.name);
    let output = Output::of(wbtris.args(["TF=local", "-frames", "1"]));
    assert!(
        output.stderr.contains("xarcade/tiles/local.dat"),
        "{output:?}"
    );
    fs::remove_file(tiles).unwrap();

    fs::remove_file(home.path("q/bin/xwins")).unwrap();
    home.write("q/bin/xwins", "another program");
    run(home, "uninstall --prefix p --force").clean();
    assert_eq!(tree(&home.path("p")), [].into());
    assert_eq!(
        Vec::from_iter(tree(&home.path("q/bin")).into_keys()),
        [Path::new("xwins")]
    );

    run(
        home,
        "install --destdir d --prefix /opt/x --bindir /usr/games",
    )
    .clean();
    let target = fs::read_link(home.path("d/usr/games/xarcade")).unwrap();
    assert_eq!(target, Path::new("/opt/x/libexec/xarcade"));
}

/// As `/bin` is a link to `/usr/bin`.
#[test]
fn another_path_to_the_same_folder_loses_no_command() {
    let home = installed();
    symlink("p/bin", home.path("alias")).unwrap();
    run(&home, "install --prefix p --bindir ./alias").clean();
    assert!(home.path("p/bin/xmris").is_file() && !home.path("p/libexec").exists());

    fs::rename(home.path("p/bin"), home.path("moved")).unwrap();
    symlink("../moved", home.path("p/bin")).unwrap();
    run(&home, "install --prefix p --bindir ./moved --force").clean();
    assert!(home.path("moved/xmris").is_file());
}

#[test]
fn an_icon_cache_follows_the_icons() {
    let (home, cache) = (Home::new(), "p/share/icons/hicolor/icon-theme.cache");
    home.write(cache, "stale");
    let with_tools = |verb| Output::of(home.program(BINARY).args([verb, "--prefix", "p"])).clean();
    with_tools("install");
    assert!(home.read(cache).contains("xarcade-wbtris"));
    with_tools("uninstall");
    assert!(!home.read(cache).contains("xarcade"));

    // With no tool, the cache is left older than its folder, which puts it out of use.
    run(&home, "install --prefix p").clean();
    let modified = |path: &Path| path.metadata().unwrap().modified().unwrap();
    let cache = home.write(cache, "stale");
    run(&home, "install --prefix p").clean();
    assert!(modified(cache.parent().unwrap()) > modified(&cache));
}

#[test]
fn apropos_finds_the_games_by_their_common_names() {
    let home = installed();
    let man = |tool: &str, word: &str| {
        let mut command = home.program(tool);
        Output::of(command.arg(word).env("MANPATH", home.path("p/share/man")))
    };
    let mut mandb = home.program("mandb");
    Output::of(mandb.arg("-q").arg(home.path("p/share/man"))).clean();
    for (word, page) in [
        ("tetris", "wbtris"),
        ("minesweeper", "xminesweep"),
        ("robots", "gnobots2"),
        ("connect four", "xwins"),
    ] {
        assert!(man("apropos", word).clean().contains(page), "{word}");
    }
}

#[test]
fn a_foreign_file_stops_everything_unless_forced() {
    let home = Home::new();
    home.write("p/bin/xmris", "the original");
    home.write("page", "its manual");
    fs::create_dir_all(home.path("p/share/man/man6")).unwrap();
    symlink(home.path("page"), home.path("p/share/man/man6/xmris.6")).unwrap();
    let before = tree(&home.path("p"));
    let output = run(&home, "install --prefix p");
    assert!(
        output
            .stderr
            .contains("man6/xmris.6: not installed by xarcade")
    );
    output.assert_fails("bin/xmris: not installed by xarcade");
    run(&home, "uninstall --prefix p --force").clean();
    assert_eq!(tree(&home.path("p")), before);
    run(&home, "install --prefix p --force").clean();
    assert!(home.path("p/bin/xmris").is_symlink());
    assert_eq!(home.read("page"), "its manual");
}

#[test]
fn an_edited_file_outlasts_upgrade_and_removal_unless_forced() {
    let (home, file) = (installed(), "p/share/X11/app-defaults/Xmris");
    home.write(file, "Xmris.swap: yes\n");
    for command in ["install", "install", "uninstall"] {
        let output = run(&home, &format!("{command} --prefix p"));
        assert!(
            output.status == Some(0) && output.stderr.contains("Xmris: kept"),
            "{output:?}"
        );
        assert_eq!(home.read(file), "Xmris.swap: yes\n");
    }
    assert!(!home.path("p/bin").exists());
    run(&home, "uninstall --prefix p --force").clean();
    assert_eq!(tree(&home.path("p")), [].into());
}

#[test]
fn an_upgrade_replaces_and_removes_the_files_of_an_older_version() {
    let home = Home::new();
    let manifest = fs::read(project_file("tests/fixtures/install/manifest-1")).unwrap();
    home.write("p/share/xarcade/manifest", manifest);
    for file in [
        "bin/xarcade",
        "share/man/man6/xarcade.6",
        "share/xarcade/relics/gone.txt",
    ] {
        home.write(&format!("p/{file}"), "old\n");
    }
    symlink("xarcade", home.path("p/bin/xold")).unwrap();
    run(&home, "install --prefix p").clean();
    assert!(home.read("p/share/man/man6/xarcade.6").starts_with(".TH"));
    assert!(!home.path("p/bin/xold").is_symlink());
    assert!(!home.path("p/share/xarcade/relics/gone.txt").exists());
}

#[test]
fn a_damaged_manifest_is_named_and_force_starts_afresh() {
    let home = installed();
    home.write("p/share/xarcade/manifest", "xarcade manifest 1\nrubbish\n");
    run(&home, "install --prefix p").assert_fails("manifest:2: ");
    run(&home, "uninstall --prefix p").assert_fails("manifest:2: ");
    run(&home, "install --prefix p --force").clean();
    run(&home, "uninstall --prefix p").clean();
    assert!(!home.path("p/bin/xarcade").exists());
}

#[test]
fn a_running_binary_can_be_replaced_by_itself() {
    let desktop = Desktop::new();
    let (home, binary) = (&desktop.home, desktop.home.path("p/bin/xarcade"));
    run(home, "install --prefix p").clean();
    let mut command = home.program(&binary);
    command.env("DISPLAY", &desktop.name);
    let launcher = App::start(&desktop, command);
    Output::of(home.program(&binary).args(["install", "--prefix", "p"])).clean();
    crate::launcher::start_game(&launcher, "2").ask_to_close();
    crate::launcher::wait_for_return(&launcher);
    launcher.close().clean();
}

#[test]
fn a_restrictive_umask_does_no_harm() {
    let home = Home::new();
    let script = r#"umask 077 && exec "$0" install --destdir d --prefix /opt/x"#;
    Output::of(home.program("sh").args(["-c", script, BINARY])).clean();
    for (path, (mode, _)) in tree(&home.path("d")) {
        let found = home.path("d").join(&path).symlink_metadata().unwrap();
        let is_data = found.is_file() && !path.starts_with("opt/x/bin");
        assert_eq!(
            mode & 0o755,
            if is_data { 0o644 } else { 0o755 },
            "{path:?}"
        );
    }
    let entry = home.read("d/opt/x/share/applications/xarcade.desktop");
    assert!(entry.contains("\nExec=/opt/x/bin/xarcade\n"));
}

#[test]
fn a_user_installs_at_home_and_a_late_failure_changes_nothing() {
    if !is_root("changing owners") {
        return;
    }
    let home = installed();
    fs::set_permissions(home.path(""), Permissions::from_mode(0o777)).unwrap();
    let as_user = |words: &str| {
        let mut command = home.program(home.path("p/bin/xarcade"));
        Output::of(command.uid(USER).gid(USER).args(words.split(' ')))
    };
    assert!(as_user("install").clean().contains(".local/bin to PATH"));
    as_user("install --destdir d --shared-scores 61000").assert_fails("as root");
    as_user("uninstall --prefix p").assert_fails("run as root");
    as_user("uninstall").clean();
    home.write(".local/share/applications/other.desktop", "");
    fs::set_permissions(home.path(".local/share"), Permissions::from_mode(0o777)).unwrap();
    let before = tree(&home.path(".local"));
    as_user("install").assert_fails("applications: Permission denied");
    assert_eq!(tree(&home.path(".local")), before);
}

#[test]
fn shared_scores_are_set_up_under_the_destdir_and_outlast_the_programs() {
    if !is_root("changing owners") {
        return;
    }
    let (home, scores) = (Home::new(), format!("d{SCORE_DIRECTORY}"));
    let access = |path: &str| {
        let metadata = home.path(path).metadata().unwrap();
        (metadata.uid(), metadata.gid(), metadata.mode() & 0o7777)
    };
    run(&home, "install --destdir d --shared-scores 61000").clean();
    let table = format!("{scores}/xmris.score");
    home.write(&table, "precious");
    for words in [
        "install --destdir d --shared-scores 61000",
        "install --destdir d",
    ] {
        fs::remove_file(home.path(&format!("{scores}/xmris.recordings"))).unwrap();
        run(&home, words).clean();
        assert_eq!(access("d/usr/local/bin/xarcade"), (0, GROUP, 0o2755));
    }
    run(&home, "uninstall --destdir d --force").clean();
    assert_eq!(access(&scores), (0, GROUP, 0o775));
    for name in "xmris.score xmris.owners xmris.recordings wbtris.scores gnobots2.scores".split(' ')
    {
        assert_eq!(access(&format!("{scores}/{name}")), (0, GROUP, 0o664));
    }
    assert_eq!(home.read(&table), "precious");
}

#[test]
fn a_bad_group_or_a_linked_table_is_refused_before_any_change() {
    let home = Home::new();
    let install = |group| {
        run(
            &home,
            &format!("install --destdir d --shared-scores {group}"),
        )
    };
    install("no-such-group").assert_fails("there is no group");
    install("0").assert_fails("root's group");
    assert_eq!(
        run(&home, "install --destdir d --prefix /../p").status,
        Some(2)
    );
    assert!(!home.path("d").exists());
    if is_root("changing owners") {
        let other = home.write(&format!("d{SCORE_DIRECTORY}/other"), "");
        symlink(&other, other.with_file_name("wbtris.scores")).unwrap();
        let before = tree(&home.path("d"));
        install("61000").assert_fails("must be a plain file");
        assert_eq!(tree(&home.path("d")), before);
    }
}
