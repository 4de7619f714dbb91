use super::*;
use crate::base::Rng;
use crate::scores::clock::tests::utc;

const CLOCK: Clock = Clock {
    now: 1_000_000_000,
    zone: |_| 0,
};

fn any_order() -> impl Iterator<Item = Option<DateOrder>> {
    DateOrder::all().map(Some).chain([None])
}

fn before(day: &str) -> Cutoff {
    Cutoff::Before(utc(&format!("{day} 00:00")))
}

#[test]
fn ages_count_back_from_now() {
    let cases = [
        ("7 +7 7d 7days 1w", 7 * DAY),
        ("1993", 1993 * DAY),
        ("2m 2mo 2months", 61 * DAY),
        ("2mi 2min", 120),
        ("1y 1year", 31_557_600),
        ("30s", 30),
        ("0", 0),
    ];
    for (texts, age) in cases {
        for text in texts.split(' ') {
            let expected = (Cutoff::Before(CLOCK.now - age), Ordered::Regardless);
            assert_eq!(parse(text, None, CLOCK), Ok(expected), "{text}");
        }
    }
    for (text, age) in [("-7", 7 * DAY), ("-3h", 3 * HOUR)] {
        let (cutoff, _) = parse(text, None, CLOCK).unwrap();
        assert_eq!(cutoff, Cutoff::After(CLOCK.now - age));
    }
}

#[test]
fn unambiguous_dates_need_no_order_and_ignore_any() {
    let cases = [
        ("11jun93 -11jun93 1993-JUN-11", "1993-06-11", None),
        ("1993-06-11 1993-6-11", "1993-06-11", None),
        ("1993-06-14", "1993-06-14", None),
        ("april6:93", "1993-04-06", None),
        ("1ju93", "1993-06-01", None),
        ("1ma93", "1993-03-01", None),
        ("1jan89", "2089-01-01", None),
        ("3/3/93", "1993-03-03", None),
        ("14/3/93 14.3.1993", "1993-03-14", Some("DMY")),
        ("3/14/93", "1993-03-14", Some("MDY")),
        ("93/3/14", "1993-03-14", Some("YMD")),
        ("0-16-8", "2000-08-16", Some("YDM")),
    ];
    for (texts, day, shown) in cases {
        let ordered = shown.map_or(Ordered::Regardless, |it| Ordered::Shows(DateOrder(it)));
        for text in texts.split(' ') {
            for stored in any_order() {
                let parsed = parse(text, stored, CLOCK);
                assert_eq!(parsed, Ok((before(day), ordered)), "{text} {stored:?}");
            }
        }
    }
    let (cutoff, _) = parse("+11jun93", None, CLOCK).unwrap();
    assert_eq!(cutoff, Cutoff::After(utc("1993-06-11 00:00")));
}

#[test]
fn ambiguous_dates_need_the_stored_order() {
    let cases = [
        ("5/6/7", "DMY", "2007-06-05"),
        ("5/6/7", "MDY", "2007-05-06"),
        ("5/6/7", "YMD", "2005-06-07"),
        ("1/1/1", "DMY", "2001-01-01"),
        ("11jun5", "YMD", "2011-06-05"),
        ("11jun5", "MDY", "2005-06-11"),
        ("5/6/93", "YMD", "1993-06-05"),
    ];
    for (text, stored, day) in cases {
        let expected = (before(day), Ordered::Assumed(day.parse().unwrap()));
        assert_eq!(parse(text, DateOrder::parse(stored), CLOCK), Ok(expected));
        assert_eq!(parse(text, None, CLOCK), Err(DateError::Ambiguous(None)));
    }
    let refusal = parse("14/3/5", DateOrder::parse("MDY"), CLOCK).unwrap_err();
    assert_eq!(refusal, DateError::Ambiguous(DateOrder::parse("MDY")));
}

#[test]
fn bad_dates_say_why() {
    let cases = [
        ("|+|-", "empty"),
        ("days|-h", "needs a number"),
        ("3D|2ms|2hrs|3 days|11jun|11//6/93|11jun93x", "not a date"),
        ("--7|1/2/3/|/1/2/3|1é2/3", "not a date"),
        ("31feb93|93/94/1|jan/feb/93|13/13/93", "no such day"),
        ("1993-14-06|1993-02-29|1jan99999999999", "no such day"),
        ("1xyz93", "not a month"),
        ("99999999999999999y", "too large"),
    ];
    for (texts, why) in cases {
        for text in texts.split('|') {
            for stored in any_order() {
                let refusal = parse(text, stored, CLOCK).unwrap_err().to_string();
                assert!(refusal.contains(why), "{text}: {refusal}");
            }
        }
    }
}

#[test]
fn only_an_ambiguous_date_depends_on_the_order() {
    let pieces = [
        "0", "1", "9", "12", "31", "93", "-", "/", "+", "ju", "m", "é",
    ];
    let mut rng = Rng::new(4);
    for _ in 0..20_000 {
        let text: String = (0..rng.below(7))
            .map(|_| pieces[rng.below(pieces.len())])
            .collect();
        let (bare, ordered) = (parse(&text, None, CLOCK), DateOrder::parse("MDY"));
        match parse(&text, ordered, CLOCK) {
            Ok((_, Ordered::Assumed(_))) | Err(_) => assert!(bare.is_err(), "{text}"),
            plain => assert_eq!(plain, bare, "{text}"),
        }
    }
}
