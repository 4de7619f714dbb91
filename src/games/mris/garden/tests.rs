use std::fs;

use super::load::MAX_GARDENS;
use super::repair::Flaw;
use super::*;
use crate::base::Rng;

/// A faultless garden of 18 lines, whose rows are on lines 4 to 16.
fn sound() -> String {
    let rows = [
        "++++CCCA++++",
        "+@+++++++++p",
        "",
        "",
        "",
        "",
        "+++++I",
        "",
        "",
        "",
        "",
        "",
        "+++++M",
    ];
    Garden::from_rows(1, &rows).to_string()
}

fn parse(text: &str) -> Loaded {
    Loaded::parse("g.gdn", text)
}

/// The cells that can be reached from the player's by steps that `passable` allows.
fn reach(garden: &Garden, passable: impl Fn(Coord, Coord) -> bool) -> Vec<Coord> {
    let mut reached = vec![garden.player()];
    let mut done = 0;
    while let Some(&from) = reached.get(done) {
        let beside = |to: &Coord| to.column.abs_diff(from.column) + to.row.abs_diff(from.row) == 1;
        for to in Coord::all().filter(beside) {
            if !reached.contains(&to) && passable(from, to) {
                reached.push(to);
            }
        }
        done += 1;
    }
    reached
}

#[test]
fn the_digits_have_the_figures_of_the_original_set() {
    use {Fill::*, Scheme::*};
    let gardens = stock("digits");
    let hedges: Vec<_> = gardens.iter().map(|g| (g.fill(), g.scheme())).collect();
    let fills = [
        Brick, Stripes, Hatch, Hatch, Hatch, Hatch, Zigzag, Zigzag, Zigzag, Brick,
    ];
    let schemes = [Green, Blue, Red, Red, Blue, Red, Blue, Green, Red, Green];
    assert_eq!(hedges, fills.into_iter().zip(schemes).collect::<Vec<_>>());
    for garden in &gardens {
        assert_eq!(garden.cherries().count(), 40);
        assert!(garden.cherries().all(|coord| !garden.cell(coord).is_path()));
        assert_eq!(garden.apple_count(), 6);
        assert!(garden.dens().eq([Coord::new(5, 6)]));
        assert_eq!(garden.player(), Coord::new(5, 12));
    }
    assert_eq!(Green.after_laps(1), Blue);
    let open = |garden: &Garden| Coord::all().filter(|&it| garden.cell(it).is_path()).count();
    let paths: Vec<_> = gardens.iter().map(open).collect();
    assert_eq!((paths[6], paths[9]), (32, 62));
    assert!(paths.iter().all(|count| (32..=62).contains(count)));
}

#[test]
fn the_paths_of_every_digit_and_letter_are_joined() {
    assert_eq!(stock("alphabet").len(), 26);
    for garden in stock("digits").iter().chain(&stock("alphabet")) {
        let linked = |from: Coord, to: Coord| {
            let links = garden.cell(from.min(to)).links();
            if from.row == to.row {
                links.right
            } else {
                links.down
            }
        };
        let paths = Coord::all().filter(|&coord| garden.cell(coord).is_path());
        assert_eq!(reach(garden, linked).len(), paths.count(), "{garden}");
    }
}

#[test]
fn every_stock_cherry_is_within_reach_without_moving_an_apple() {
    assert!(stock("puzzle").len() >= 7);
    for garden in STOCK.iter().flat_map(|(name, _)| stock(name)) {
        for set in 0..APPLE_SETS {
            let apples: Vec<_> = garden.apple_set(set).collect();
            let reached = reach(&garden, |_, to| !apples.contains(&to));
            assert!(
                garden.cherries().all(|coord| reached.contains(&coord)),
                "{garden}"
            );
            let hanging = |coord: &Coord| coord.below().is_some_and(|s| garden.cell(s).is_path());
            assert!(!apples.iter().any(hanging), "{garden}");
        }
    }
}

#[test]
fn stock_is_told_by_content() {
    let printed: String = stock("puzzle").iter().map(Garden::to_string).collect();
    assert!(is_stock(&parse(&printed).gardens));
    assert!(!is_stock(&stock("puzzle")[1..]));
}

#[test]
fn the_original_sets_load_and_the_editors_picture_is_repaired() {
    let Some(folder) = crate::base::testing::sample("gardens") else {
        return;
    };
    for (name, count) in [("digits.gdn", 10), ("puzzle.gdn", 7)] {
        let loaded = Loaded::open(&folder.join(name), &[]);
        assert_eq!((loaded.gardens.len(), loaded.faults), (count, Vec::new()));
    }
    let picture = Loaded::open(&folder.join("xmred.gdn"), &[]);
    assert_eq!(picture.gardens.len(), 1);
    assert!(picture.faults.iter().any(|fault| fault.contains("(fixed)")));
}

#[test]
fn commas_blanks_and_number_bases_make_no_difference() {
    let forms = [
        sound().replace(',', " "),
        sound().replace(',', ",, ,\t"),
        sound().replace('\n', ""),
        sound().replace("0, 1, 1", "00, 0x1, 01"),
        format!("/* a\n{{ b */ ignored\n\n  {} ignored", sound().trim_end()),
        format!("/**/ {} /* goes\non */", sound().trim_end()),
    ];
    for form in forms {
        let loaded = parse(&form);
        assert_eq!(loaded.faults, [""; 0], "{form}");
        assert_eq!(loaded.gardens, parse(&sound()).gardens);
    }
}

#[test]
fn each_flaw_is_reported_with_its_line_and_repaired() {
    let bottom = "+++++M++++++";
    let cases = [
        ("+@+", "?@+", "5: Bad character (fixed)", ".@+"),
        (
            "0, 1, 1",
            "6, 1, 1",
            "18: Bad fill pattern (fixed)",
            "2, 1, 1",
        ),
        (
            "0, 1, 1",
            "0, 5, 1",
            "18: Bad background colour (fixed)",
            "0, 2, 1",
        ),
        (
            "0, 1, 1",
            "0, 1, 99999999999",
            "18: Too many apples (fixed)",
            "0, 1, 12",
        ),
        (
            bottom,
            "a++++M++++++",
            "16: Bad apple position (fixed)",
            bottom,
        ),
        ("CCCA", "A@++", "18: Required paths missing (fixed)", "CCCA"),
        ("CCCA", "CDCC", "4: Inconsistent paths (fixed)", "CCCA"),
        ("+I", "++", "18: No den (fixed)", "+I"),
        ("+M", "+A", "18: No player (fixed)", "+M"),
        ("@", "+", "18: No cherries (fixed)", "CGCA"),
        ("p", "+", "18: Too few apple locations", "0, 1, 1"),
        ("p", "h", "18: Inconsistent apples", "+h"),
    ];
    for (good, bad, report, repaired) in cases {
        let loaded = parse(&sound().replace(good, bad));
        let report = format!("g.gdn:{report} in garden 1 (lines 1-18)");
        assert!(loaded.faults.contains(&report), "{report}: {loaded:?}");
        assert!(loaded.gardens[0].to_string().contains(repaired), "{report}");
    }
}

#[test]
fn a_repair_never_undoes_another() {
    let mut rows = [""; ROWS];
    rows[0] = "++++COCA";
    let garden = Garden::from_rows(0, &rows);
    assert_eq!(garden.player(), Coord::new(5, 0));
    assert!(garden.cherries().eq([Coord::new(6, 0)]));

    (rows[0], rows[12]) = ("", "+++++I");
    let garden = Garden::from_rows(0, &rows);
    assert!(garden.dens().eq([Coord::new(5, 12)]));
    assert_eq!(garden.player(), Coord::new(6, 12));
}

#[test]
fn the_last_of_several_players_is_used() {
    let loaded = parse(&sound().replace("+@+", "M@+"));
    assert_eq!(loaded.faults, [""; 0]);
    assert_eq!(loaded.gardens[0].player(), Coord::new(5, 12));
}

#[test]
fn a_broken_garden_never_takes_another_with_it() {
    let cases = [
        ("+@+", "+@", "23: Syntax error: the row has 11 cells"),
        ("p\"", "p", "23: Syntax error: expected '\"'"),
        ("0, 1, 1", "0, x, 1", "20: Syntax error: expected a number"),
        (
            "0, 1, 1",
            "0, 1, 09",
            "20: Syntax error: expected the number",
        ),
        (
            "0, 1, 1,",
            "0, 1, 1, /* } */",
            "20: Syntax error: a comment",
        ),
        ("},\n", "\n", "35: Syntax error: expected '}'"),
        ("  }\n},", "\n", "34: Syntax error: expected '}'"),
        ("  {\n", "\n", "22: Syntax error: expected '{'"),
        ("{\n  0", "\n  0", "20: Syntax error: expected a garden"),
    ];
    for (good, bad, report) in cases {
        let loaded = parse(&[sound(), sound().replace(good, bad), sound()].concat());
        assert_eq!(loaded.gardens.len(), 2, "{report}");
        assert!(
            loaded.faults[0].starts_with(&format!("g.gdn:{report}")),
            "{report}: {loaded:?}"
        );
    }
    let cut = parse(&(sound() + "{ 0, 1,\n"));
    assert!(cut.faults[0].starts_with("g.gdn:19: Unexpected EOF"));
    assert!(parse("\n/* ").faults[0].starts_with("g.gdn:2: Unexpected EOF"));
}

#[test]
fn includes_are_followed_and_faults_name_the_chain() {
    let home = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(home.path().join(name), text).unwrap();
    fs::create_dir(home.path().join("sub")).unwrap();
    write(
        "a.gdn",
        "#include \"\"\n\n#include \"sub/b\"\n#include \"gone\"\n#include \"puzzle\"",
    );
    write("sub/b.gdn", "# include \"c\"\n#include \"../a\"");
    write("sub/c", &sound().replace('p', "h").replace('\n', "\r\n"));
    let loaded = Loaded::search("a", &[home.path().to_owned()]);
    assert_eq!(loaded.gardens.len(), 10 + 1 + stock("puzzle").len());
    let faults = loaded.faults.join("\n");
    assert_eq!(
        faults.replace(&format!("{}/", home.path().display()), ""),
        "sub/c:18: Inconsistent apples in garden 1 (lines 1-18), \
            included from sub/b.gdn:1, included from a.gdn:3\n\
         sub/b.gdn:2: Include cycle: sub/../a.gdn is already being read, included from a.gdn:3\n\
         a.gdn:4: gone: No such file, with or without .gdn, on the garden search path"
    );
}

#[test]
fn the_search_prefers_the_suffix_nearby_and_a_file_to_the_built_in_set() {
    let home = tempfile::tempdir().unwrap();
    let folders = [home.path().to_owned()];
    assert_eq!(Loaded::search("puzzle", &folders).gardens, stock("puzzle"));
    fs::write(home.path().join("puzzle"), sound()).unwrap();
    fs::write(home.path().join("puzzle.gdn"), sound().repeat(2)).unwrap();
    assert_eq!(Loaded::search("puzzle", &folders).gardens.len(), 1);
    let absolute = home.path().join("puzzle");
    assert_eq!(Loaded::search(absolute, &[]).gardens.len(), 2);
    fs::write(home.path().join("digits.GDN"), sound().repeat(3)).unwrap();
    for name in ["digits", "digits.gdn"] {
        assert_eq!(Loaded::search(name, &folders).gardens.len(), 3);
    }
    assert_eq!(Loaded::search("digits.GDN", &[]).gardens, stock("digits"));
}

#[test]
fn limits_end_the_reading() {
    let many = parse(&sound().repeat(70));
    assert_eq!((many.gardens.len(), many.faults.len()), (MAX_GARDENS, 1));
    assert_eq!(parse(&"#\n".repeat(5000)).faults.len(), 101);

    let home = tempfile::tempdir().unwrap();
    for level in 0..40 {
        let text = format!("#include \"{}\"\n", level + 1).repeat(2);
        fs::write(home.path().join(level.to_string()), text).unwrap();
    }
    let faults = Loaded::open(&home.path().join("0"), &[]).faults;
    assert!(faults[0].contains("nested more than 16 deep"));
    let faults = Loaded::open(&home.path().join("30"), &[]).faults;
    assert!(faults.last().unwrap().contains("more than 100 faults"));
}

#[test]
fn whatever_survives_damage_prints_and_stores_as_itself() {
    let mut rng = Rng::new(3);
    let symbols: Vec<char> = "{}\",#/*\n 019x@+.apAHIMPé".chars().collect();
    for _ in 0..400 {
        let mut text: Vec<char> = sound().repeat(3).chars().collect();
        for _ in 0..rng.below(12) {
            let at = rng.below(text.len());
            text[at] = *rng.pick(&symbols).unwrap();
        }
        for garden in parse(&String::from_iter(text)).gardens {
            assert_eq!(
                parse(&garden.to_string()).gardens,
                std::slice::from_ref(&garden)
            );
            let (_, flaws) = RawGarden::from(garden.clone()).repair();
            assert!(!flaws.into_iter().any(Flaw::is_repaired));
            let stored = serde_json::to_string(&garden).unwrap();
            assert_eq!(serde_json::from_str::<Garden>(&stored).unwrap(), garden);
        }
    }
}

#[test]
fn a_stored_garden_that_needs_repair_is_refused() {
    let stored = serde_json::to_string(&parse(&sound()).gardens[0]).unwrap();
    for (good, bad) in [("+M", "++"), ("+M", "M"), ("\"fill\":0", "\"fill\":4")] {
        assert!(serde_json::from_str::<Garden>(&stored.replace(good, bad)).is_err());
    }
}
