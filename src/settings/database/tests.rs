use std::fs;

use super::*;
use crate::base::Rng;

fn look_up(text: &[u8], name: &str, class: &str) -> Option<Vec<u8>> {
    let mut database = Database::default();
    database.add_text(text, "test", Layer::Display);
    let entry = database.get(&pattern::full_path(name, class).unwrap());
    entry.map(|entry| entry.value.clone())
}

fn value_of(text: &str) -> Option<String> {
    look_up(text.as_bytes(), "a.b.c", "A.B.C").map(|value| files::decode(&value))
}

#[test]
fn the_sample_cases_give_what_xlib_gives() {
    let Some(path) = crate::base::testing::sample("xrm-cases.jsonl") else {
        return;
    };
    let cases = fs::read_to_string(path).unwrap();
    for line in cases.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let [text, name, class] = ["db", "name", "class"].map(|key| case[key].as_str().unwrap());
        let found = look_up(text.as_bytes(), name, class);
        assert_eq!(
            found.as_deref(),
            case["value"].as_str().map(str::as_bytes),
            "{line}"
        );
    }
}

#[test]
fn values_are_read_as_xlib_reads_them() {
    for (text, value) in [
        (" \ta.b.c \t: \tx \r\n", "x \r"),
        ("*c: \\\n \\\n x\\\n y", "x y"),
        ("*c: \\ \\n\\\\\\101\\t\\12x\\401", " \n\\At12x\u{1}"),
        ("*c: \"x\" ! y\\", "\"x\" ! y"),
        ("! comment \\\n*c: x", "x"),
        ("junk \\\n*c: x", "x"),
        ("*c: x\n*c:", ""),
        ("*c: x\0\n*c: y", "x"),
        ("a..b.*.c: x", "x"),
    ] {
        assert_eq!(value_of(text).as_deref(), Some(value), "{text:?}");
    }
    for text in [
        "a.b.?: x",
        "a.b.c.: x",
        "a.c: x",
        "c: x",
        "!*c: x",
        "#*c: x",
        "*c",
        ": x",
    ] {
        assert_eq!(value_of(text), None, "{text:?}");
    }
}

#[test]
fn precedence_goes_level_by_level_from_the_left() {
    let strongest_first = [
        "a.b.c", "a.b*c", "a.b.C", "a*b.c", "a.B.c", "a.?.c", "a*c", "*a.b.c", "A.b.c", "?.b.c",
        "*b.c", "*c", "*C",
    ];
    for (index, strong) in strongest_first.iter().enumerate() {
        for weak in &strongest_first[index + 1..] {
            let text = format!("{weak}: weak\n{strong}: strong\n{weak}: weak");
            assert_eq!(
                value_of(&text).unwrap(),
                "strong",
                "{strong} against {weak}"
            );
        }
    }
}

#[test]
fn a_loose_binding_backs_up_without_blowing_up() {
    assert_eq!(look_up(b"*a.b: x", "a.a.b", "A.A.B").unwrap(), b"x");
    let name = ["a"; pattern::MAX_LEVELS].join(".");
    let text = format!("{}*b*a: no\n{}: yes", "*a".repeat(50), "*a".repeat(50));
    assert_eq!(look_up(text.as_bytes(), &name, &name).unwrap(), b"yes");
}

#[test]
fn escaped_values_read_back() {
    let alphabet: Vec<char> = " \t\n\r\\n017:!é\u{1b}\u{9b}".chars().collect();
    let mut rng = Rng::new(1);
    for _ in 0..500 {
        let value: String = (0..6)
            .map(|_| alphabet[rng.below(alphabet.len())])
            .collect();
        let escaped = escape(&value);
        assert_eq!(report::printable(&escaped), escaped);
        assert_eq!(value_of(&format!("*c: {escaped}\n")), Some(value));
    }
}

fn load(files: &[(&str, &[u8])]) -> Database {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        files::replace(&folder.path().join(name), bytes).unwrap();
    }
    let mut database = Database::default();
    database.add_file_if_present(&folder.path().join(files[0].0), Layer::Host);
    database
}

#[test]
fn includes_are_relative_and_keep_their_place() {
    let database = load(&[
        (
            "top",
            b"v: top\n  # include\t\"sub/one\"\n#include \"missing\"",
        ),
        ("sub/one", b"#include \"two\""),
        ("sub/two", b"\xef\xbb\xbfw: a\\\nb\n\nv: two"),
    ]);
    let entry = database.get(&[Level::named(&["v"])]).unwrap();
    assert_eq!(entry.value, b"two");
    assert!(entry.place.to_string().ends_with("/sub/two:4"));
    assert_eq!(database.get(&[Level::named(&["w"])]).unwrap().value, b"ab");
    assert!(database.warnings.is_empty());
}

#[test]
fn lines_may_end_in_cr_alone() {
    let value = |text| load(&[("f", text)]).entries.pop().unwrap().value;
    assert_eq!(value(b"! old Mac\rv: 1\r"), b"1");
    assert_eq!(value(b"v: 1\r"), b"1\r");
}

#[test]
fn runaway_includes_stop_with_a_warning() {
    let twice = load(&[("f", b"#include \"f\"\n#include \"f\"\nv: 1")]);
    assert!(twice.warnings[0].ends_with("f:1: not including f: it includes itself"));
    assert_eq!(twice.entries.len(), 1);

    let disguised = b"#include \"../d/f\"\n#include \"../d/f\"\nv: 1";
    let disguised = load(&[("d/f", disguised)]);
    assert!(disguised.warnings[0].ends_with("it includes itself"));
    assert_eq!(disguised.entries.len(), 1);

    let many = "#include \"g\"\n".repeat(5000);
    let many = load(&[("f", many.as_bytes()), ("g", b"v: 1")]);
    assert_eq!((many.entries.len(), many.warnings.len()), (MAX_INCLUDES, 1));

    let (top, big) = ("#include \"g\"\n".repeat(100), vec![b'!'; 1 << 20]);
    let heavy = load(&[("f", top.as_bytes()), ("g", &big)]);
    assert!(heavy.bytes_read < 2 * MAX_BYTES);
    assert!(heavy.warnings[0].contains("exceed the limit"));
    assert!(heavy.has_hit_limit && many.has_hit_limit && !twice.has_hit_limit);
}

#[test]
fn a_file_past_the_limits_is_refused_and_not_half_read() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "v:\n".repeat(MAX_ENTRIES + 1)).unwrap();
    assert_eq!(
        look_up_in_file(file.path(), "v", "V"),
        Err(Failure::Reported)
    );
}
