use super::geometry::Geometry;
use super::*;

#[test]
fn colours_are_widened_as_xlib_widens_them() {
    for (text, channels) in [
        ("#f81", [0xf000, 0x8000, 0x1000]),
        ("#FF8010 ", [0xff00, 0x8000, 0x1000]),
        ("#123456789", [0x1230, 0x4560, 0x7890]),
        ("#123456789abc", [0x1234, 0x5678, 0x9abc]),
        ("rgb:f/80/123", [0xffff, 0x8080, 0x1231]),
        ("rgbi:1/0.5/0", [0xffff, 0xbd07, 0]),
        ("RGB:0/0001/ffff", [0, 1, 0xffff]),
    ] {
        let colour = Colour::parse(text).unwrap();
        assert_eq!(colour.channels(), channels, "{text}");
        assert_eq!(Colour::parse(&colour.show()), Some(colour));
    }
    for text in [
        "#",
        "#ff",
        "#+1+2+3",
        "#123456789abcdef",
        "rgbi:1/2/0",
        "rgbi:nan/0/0",
        "rgb:1/2",
        "rgb:1//3",
        "rgb:1/2/3/4",
    ] {
        assert_eq!(Colour::parse(text), None, "{text}");
    }
}

#[test]
fn geometry_follows_xparsegeometry() {
    let geometry = Geometry::parse("=300X200-0+-10").unwrap();
    assert_eq!((geometry.width, geometry.height), (Some(300), Some(200)));
    assert_eq!(
        (geometry.x, geometry.y),
        (Some(Offset::Far(0)), Some(Offset::Near(-10)))
    );
    assert_eq!(Offset::Far(10).position(800, 300), 490);
    for text in ["x50", "50", "+1", "-1--2", "1x2+3-4"] {
        assert_eq!(Geometry::parse(text).unwrap().show(), text);
    }
    for text in [
        "junk", "1x", "0x0", "+", "+1+2+3", "1x2x3", "99999x1", "+1 +2",
    ] {
        assert_eq!(Geometry::parse(text), None, "{text}");
    }
}

#[test]
fn switches_take_xts_words_in_any_case() {
    let words = [
        "True", "YES", "on", "1", "false", "No", "OFF", "0", "2", "y",
    ];
    let wanted = [[Some(true); 4].as_slice(), &[Some(false); 4], &[None; 2]].concat();
    assert_eq!(words.map(bool::parse).to_vec(), wanted);
}

#[test]
fn keysym_names_are_case_sensitive() {
    let parse = <Keys as Value>::parse;
    assert_eq!(parse("Up"), Some(syms::Up.into()));
    assert_eq!(["up", "NoSymbol", ""].map(parse), [None; 3]);
    let unnamed = parse("U1F600").unwrap();
    assert_eq!(parse(&unnamed.show()), Some(unnamed));
}
