use super::*;
use crate::base::{Rng, files, testing};
use crate::games::mris::garden::{
    self, APPLE_SETS, COLUMNS, Coord, Fill, Flaw, Plan, ROWS, STOCK, Scheme,
};
use crate::games::mris::rules::{Direction, Directions};

fn blank() -> Plan {
    blank_plan(Fill::Brick, Scheme::Green)
}

/// The letters of `width` cells from the left of each of these rows.
fn letters(plan: &Plan, rows: std::ops::Range<usize>, width: usize) -> String {
    let row = |row| {
        (0..width)
            .map(|column| plan.cell(Coord::new(column, row)).to_char())
            .collect()
    };
    rows.map(row).collect::<Vec<String>>().join(" ")
}

/// Presses at the first cell, on these walls, and drags through the rest.
fn drag(plan: &mut Plan, tool: Tool, walls: &[Direction], cells: &[(usize, usize)]) {
    let mut cells = cells.iter().map(|&(column, row)| Coord::new(column, row));
    let target = Target::walls_of(cells.next().unwrap(), walls.iter().copied().collect());
    let mut stroke = Stroke::begin(plan, Brush { tool, set: 1 }, target);
    cells.for_each(|coord| stroke.extend(plan, coord));
}

fn comments(text: &str) -> Vec<&str> {
    let starts = text.match_indices("/*").map(|(at, _)| &text[at..]);
    starts.map(|it| &it[..it.find("*/").unwrap()]).collect()
}

fn saved(text: &str) -> String {
    Item::print_all(&Reading::of(text).items)
}

#[test]
fn every_stock_and_sample_file_saves_with_its_gardens_and_comments() {
    let folder = testing::sample("gardens").into_iter();
    let samples = folder.flat_map(|it| it.read_dir().unwrap());
    let samples = samples.map(|it| files::read_text(&it.unwrap().path(), 1 << 20).unwrap());
    for text in samples.chain(STOCK.map(|(_, text)| text.to_owned())) {
        assert!(!as_the_game_reads(&text).is_empty() && !comments(&text).is_empty());
        assert_eq!(as_the_game_reads(&saved(&text)), as_the_game_reads(&text));
        assert_eq!(comments(&saved(&text)), comments(&text));
    }
}

#[test]
fn a_garden_that_cannot_be_parsed_is_listed_with_its_line_and_kept() {
    let broken = blank()
        .to_string()
        .replace("+++++M", "+++M")
        .replace("  ", "\t");
    let text = format!("#include \"a\"\n{broken}/*! Mine */ {}// note\n", blank());
    let Reading { items, faults } = Reading::of(&text);
    let cause = "Syntax error: the row has 10 cells, not 12".to_owned();
    let (line, fault) = &faults[0];
    assert_eq!((faults.len(), *line, fault.to_string()), (2, 17, cause));
    assert_eq!((items.len(), items[2].text()), (4, "Mine".to_owned()));
    assert!(saved(&text).contains(&broken) && saved(&text).ends_with("// note\n"));

    let Item::Unreadable(unreadable) = &items[1] else {
        panic!("{items:?}")
    };
    let salvaged = unreadable.salvaged().unwrap();
    assert_eq!(letters(&salvaged, 12..13, 12), "+++M++++++..");
    assert_eq!((salvaged.scheme, salvaged.apples), (Scheme::Green, 6));
}

#[test]
fn text_that_the_game_ignores_is_kept_as_a_comment() {
    let text = format!(
        "#include \"\" /* own */\n{} easy */ one\n",
        blank().to_string().trim_end()
    );
    let texts: Vec<_> = Reading::of(&saved(&text))
        .items
        .iter()
        .map(Item::text)
        .collect();
    assert_eq!(texts, ["", "own", "", "easy * / one"]);
}

#[test]
fn an_unclosed_comment_swallows_no_garden_that_is_put_after_it() {
    for text in ["/* oops", "{ 0, 1, /* oops"] {
        let mut document = Document::new(Reading::of(text).items);
        assert_eq!(document.text(), format!("{text}\n"));
        document.insert(vec![Item::garden(blank())]);
        assert_eq!(as_the_game_reads(&document.text()).len(), 1);
    }
}

#[test]
fn any_words_come_back_from_a_comment() {
    for words in ["one", "! two\n\n  * three", "/ four *"] {
        let items = [
            Item::Comment(Comment::new(words)),
            Item::garden(blank()).with_text(words),
        ];
        let again = Reading::of(&Item::print_all(&items)).items;
        assert_eq!(again, items);
        assert!(again.iter().all(|it| it.text() == words));
    }
}

#[test]
fn saving_a_damaged_file_changes_nothing_for_the_game() {
    let mut rng = Rng::new(5);
    let symbols: Vec<char> = "{}\",#/*!\n 09x@+.aAMé".chars().collect();
    let sound = format!("/*! a */\n{}#include \"b\"\n/* c */\n", blank()).repeat(3);
    for _ in 0..300 {
        let mut text: Vec<char> = sound.chars().collect();
        for _ in 0..rng.below(10) {
            let at = rng.below(text.len());
            text[at] = *rng.pick(&symbols).unwrap();
        }
        let text = String::from_iter(text);
        assert_eq!(
            as_the_game_reads(&saved(&text)),
            as_the_game_reads(&text),
            "{text}"
        );
    }
}

#[test]
fn a_fast_drag_digs_a_joined_path_and_cherries_survive_it() {
    let mut plan = blank();
    drag(&mut plan, Tool::Cherry, &[], &[(1, 2)]);
    drag(&mut plan, Tool::Path, &[], &[(0, 2), (2, 2), (2, 3)]);
    assert_eq!(letters(&plan, 2..4, 3), "CGB ..A");
    drag(&mut plan, Tool::Path, &[], &[(0, 2), (1, 2)]);
    assert_eq!(letters(&plan, 2..4, 3), ".@B ..A");
}

#[test]
fn a_drag_from_a_path_into_the_hedge_digs_on() {
    let mut plan = blank();
    drag(&mut plan, Tool::Path, &[], &[(0, 2), (1, 2)]);
    drag(&mut plan, Tool::Path, &[], &[(1, 2), (1, 3)]);
    assert_eq!(letters(&plan, 2..4, 2), "CB .A");
}

#[test]
fn walls_open_with_both_cells_and_close_alone() {
    use Direction::{Down, Left, Right, Up};
    let mut plan = blank();
    drag(&mut plan, Tool::Path, &[Right, Down], &[(0, 2)]);
    assert_eq!(letters(&plan, 2..4, 2), "DA A.");
    drag(&mut plan, Tool::Path, &[Up, Left], &[(1, 3)]);
    assert_eq!(letters(&plan, 2..4, 2), "DB CA");
    drag(&mut plan, Tool::Path, &[Left], &[(1, 2), (0, 3)]);
    assert_eq!(letters(&plan, 2..4, 2), "BB AA");
}

#[test]
fn each_tool_adds_and_removes_as_the_original_did() {
    use Tool::{Apple, Cherry, Den, Path, Player, Space};
    // The cell before, after one click and after a second.
    let cases = [
        (Path, "pA."),
        (Path, "@E@"),
        (Path, "I.A"),
        (Cherry, "p@."),
        (Cherry, "IEA"),
        (Cherry, "+@."),
        (Apple, "bdb"),
        (Apple, "Ec."),
        (Apple, "@c."),
        (Apple, "+c."),
        (Space, "p+."),
        (Space, "M.+"),
        (Space, "@.+"),
        (Den, "@IA"),
        (Den, "MIA"),
        (Player, "pMA"),
    ];
    for (tool, expected) in cases {
        let (mut plan, first) = (blank(), expected.chars().next().unwrap());
        plan.set(Coord::new(0, 2), garden::Cell::from_char(first).unwrap());
        let mut seen = first.to_string();
        for _ in 0..2 {
            drag(&mut plan, tool, &[], &[(0, 2)]);
            seen += &letters(&plan, 2..3, 1);
        }
        assert_eq!(seen, expected, "{tool:?}");
    }
}

#[test]
fn the_first_cell_decides_for_the_whole_stroke() {
    let mut plan = blank();
    drag(&mut plan, Tool::Cherry, &[], &[(1, 2)]);
    drag(&mut plan, Tool::Cherry, &[], &[(0, 2), (2, 2)]);
    assert_eq!(letters(&plan, 2..3, 4), "@@@.");
    drag(&mut plan, Tool::Cherry, &[], &[(1, 2), (3, 2)]);
    assert_eq!(letters(&plan, 2..3, 4), "@...");
}

#[test]
fn the_player_is_moved_and_leaves_no_trail() {
    let mut plan = blank();
    drag(&mut plan, Tool::Player, &[], &[(5, 12), (3, 11), (0, 11)]);
    assert_eq!(letters(&plan, 11..13, 6), "M....+ +++++A");
}

#[test]
fn each_fault_is_found_on_its_cell() {
    let mut plan = blank();
    drag(&mut plan, Tool::Space, &[], &[(5, 12), (6, 12)]);
    drag(&mut plan, Tool::Path, &[], &[(7, 0)]);
    let findings = plan.repaired().1.into_iter();
    let found: Vec<_> = findings
        .map(|it| {
            (
                it.flaw.words().english,
                it.cell.map(|it| (it.column, it.row)),
            )
        })
        .collect();
    let expected = [
        ("Inconsistent apples", None),
        ("No player", Some((5, 12))),
        ("No cherries", Some((5, 0))),
        ("Required paths missing", Some((6, 0))),
        ("Required paths missing", Some((7, 0))),
        ("Bad apple position", Some((5, 12))),
        ("Bad apple position", Some((6, 12))),
    ];
    assert_eq!(found, expected);
}

fn random_stroke(document: &mut Document, rng: &mut Rng) {
    let coord = |rng: &mut Rng| Coord::new(rng.below(COLUMNS), rng.below(ROWS));
    let tool = if rng.chance(1, 3) {
        Tool::Path
    } else {
        *rng.pick(&Tool::ALL).unwrap()
    };
    let brush = Brush {
        tool,
        set: rng.below(APPLE_SETS),
    };
    let target = Target::walls_of(coord(rng), Directions::ALL.filter(|_| rng.chance(1, 6)));
    let mut stroke = None;
    document.change_plan(|plan| stroke = Some(Stroke::begin(plan, brush, target)));
    for _ in 0..rng.below(4) {
        document.change_plan(|plan| stroke.as_mut().unwrap().extend(plan, coord(rng)));
    }
    document.end_step();
}

#[test]
fn after_any_edits_the_file_reads_back_with_consistent_paths_and_all_can_be_undone() {
    for seed in 0..20 {
        let rng = &mut Rng::new(seed);
        let start = Reading::of(STOCK[2].1).items[..3].to_vec();
        let mut document = Document::new(start.clone());
        for _ in 0..60 {
            match rng.below(16) {
                0 => document.insert(vec![Item::garden(blank())]),
                1 => document.delete(),
                2 => document.move_to(rng.below(5)),
                3 => document.select(rng.below(5)),
                4 => document.undo(),
                5 => document.redo(),
                6 => document.change_plan(|plan| fill_sets(plan, rng)),
                _ => random_stroke(&mut document, rng),
            }
            document.end_step();
            assert_eq!(
                Reading::of(&document.text()).items,
                document.items(),
                "seed {seed}"
            );
            let mut findings = document.plan().into_iter().flat_map(|it| it.repaired().1);
            assert!(
                !findings.any(|it| matches!(it.flaw, Flaw::InconsistentPaths(_))),
                "seed {seed}"
            );
        }
        let (end, mut steps) = (document.text(), 0);
        while document.can_undo() {
            document.undo();
            steps += 1;
        }
        assert_eq!(
            (document.items(), document.is_modified()),
            (&start[..], false)
        );
        (0..steps).for_each(|_| document.redo());
        assert_eq!(document.text(), end);
    }
}

#[test]
fn a_document_is_modified_unless_it_is_at_the_step_that_was_saved() {
    let mut document = Document::new(vec![Item::garden(blank())]);
    let set_apples = |document: &mut Document, counts: &[usize]| {
        counts
            .iter()
            .for_each(|&it| document.change_plan(|plan| plan.apples = it));
        document.end_step();
    };
    set_apples(&mut document, &[7, 6]);
    assert!(!document.is_modified() && !document.can_undo());
    set_apples(&mut document, &[7, 8]);
    document.mark_saved();
    document.undo();
    assert!(document.is_modified() && !document.can_undo());
    set_apples(&mut document, &[9]);
    assert!(document.is_modified() && !document.can_redo());
}

#[test]
fn filled_sets_are_valid_whatever_the_garden() {
    let rng = &mut Rng::new(1);
    let mut document = Document::new(vec![Item::garden(blank())]);
    for round in 0..150 {
        random_stroke(&mut document, rng);
        let mut plan = document.plan().unwrap().clone();
        plan.apples = round % 13;
        fill_sets(&mut plan, rng);
        assert!((0..APPLE_SETS).all(|set| plan.apple_set(set).count() == plan.apples));
        assert!(plan.apple_spots().all(|it| it.below().is_some()));
    }
    let mut solid = Plan::solid(Fill::Brick, Scheme::Red, 12);
    fill_sets(&mut solid, rng);
    assert_eq!((solid.apples, solid.apple_set(3).count()), (12, 12));
}

#[test]
fn filling_keeps_the_apples_placed_by_hand_and_adds_stable_ones() {
    let mut plan = blank();
    drag(&mut plan, Tool::Path, &[], &[(0, 9), (11, 9)]);
    drag(&mut plan, Tool::Apple, &[], &[(0, 2), (1, 2)]);
    fill_sets(&mut plan, &mut Rng::new(2));
    assert_eq!(letters(&plan, 2..3, 2), "cc");
    assert!(
        (0..APPLE_SETS)
            .flat_map(|set| plan.apple_set(set))
            .all(|it| !is_unstable(&plan, it))
    );
}

#[test]
fn barring_unstable_spaces_leaves_an_apple_that_is_meant_to_fall() {
    let mut plan = blank();
    drag(&mut plan, Tool::Path, &[], &[(0, 3), (2, 3)]);
    drag(&mut plan, Tool::Apple, &[], &[(1, 2)]);
    bar_unstable_spaces(&mut plan);
    assert_eq!(letters(&plan, 1..3, 4), ".... +c+.");
}
