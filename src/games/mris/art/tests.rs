use std::collections::HashSet;

use super::*;
use crate::games::mris::rules::{Facing, Letter, Side};

const MRIS: Variant = Variant::new(Gender::Mris, false);

fn stock(variant: Variant, mono: bool) -> Art {
    Art::new(variant, Palette::defaults(variant), mono)
}

fn every_art() -> impl Iterator<Item = Art> {
    let both = |variant| [stock(variant, false), stock(variant, true)];
    Variant::ALL.into_iter().flat_map(both)
}

/// A colour that only this role has.
fn marker(role: Role) -> Colour {
    Colour::from_bytes([1, 2, role as u8])
}

fn marked(variant: Variant) -> Art {
    Art::new(
        variant,
        Palette::new(variant, |role, _| marker(role)),
        false,
    )
}

fn figures() -> Vec<Figure> {
    Figure::all(Facing::Right)
}

fn colours(picture: &Picture) -> HashSet<Colour> {
    let points = picture.size().rect().points();
    points.filter_map(|at| picture.get(at)).collect()
}

fn solid(picture: &Picture) -> HashSet<Point> {
    let points = picture.size().rect().points();
    points.filter(|&at| picture.get(at).is_some()).collect()
}

fn walking(facing: Facing) -> Figure {
    Figure::Gnome {
        stance: Stance::Walk(facing),
        step: Step::First,
        ball: true,
    }
}

#[test]
fn every_sprite_has_its_size_in_every_variant() {
    for art in every_art() {
        for figure in figures() {
            let (width, height) = match figure {
                Figure::Squashed(..) | Figure::Seat => (32, 8),
                Figure::Ball => (7, 7),
                Figure::Apple(AppleLook::Decayed) => (48, 24),
                Figure::Apple(AppleLook::Rotten) => (48, 16),
                Figure::Extra(..) => (16, 16),
                Figure::Digit(_) => (8, 16),
                _ => (32, 32),
            };
            let sprite = art.sprite(figure);
            assert_eq!(sprite.size(), Size::new(width, height), "{figure:?}");
            let paper = art.colour(Role::Background);
            assert!(
                sprite.runs().iter().any(|&(colour, _)| colour != paper),
                "{figure:?}"
            );
        }
    }
}

#[test]
fn sprites_use_black_white_and_exactly_the_variants_resources() {
    use Role::*;
    let elsewhere = [
        GreenBack,
        GreenFore,
        RedBack,
        RedFore,
        BlueBack,
        BlueFore,
        DroneBack,
        DroneFore,
        BorderColor,
    ];
    for variant in Variant::ALL {
        let art = marked(variant);
        let pictures = figures().into_iter().map(|figure| art.picture(figure));
        let found: HashSet<_> = pictures.flat_map(|picture| colours(&picture)).collect();
        let roles = Role::ALL
            .into_iter()
            .filter(|role| role.default_in(variant).is_some() && !elsewhere.contains(role));
        let wanted = roles.map(marker).chain([Colour::BLACK, Colour::WHITE]);
        assert_eq!(found, wanted.collect(), "{variant:?}");
    }
}

#[test]
fn mono_is_black_and_white_whatever_the_palette() {
    let allowed = HashSet::from([Colour::BLACK, Colour::WHITE]);
    for variant in Variant::ALL {
        let art = Art::new(variant, marked(variant).palette, true);
        for picture in figures()
            .into_iter()
            .map(|figure| art.picture(figure))
            .chain([art.icon()])
        {
            assert!(colours(&picture).is_subset(&allowed));
        }
        assert_eq!(art.colour(Role::Background).is_light(), !variant.swap);
    }
}

#[test]
fn mono_cherries_stand_out_from_the_hedge() {
    for variant in Variant::ALL {
        let art = stock(variant, true);
        let cherries = art.picture(Figure::Cherries);
        let fruit = Rect::new(0, 18, 32, 14).points();
        let fruit: Vec<_> = fruit.filter_map(|at| cherries.get(at)).collect();
        let paper = fruit
            .iter()
            .filter(|&&it| it == art.colour(Role::Background));
        assert!(3 * paper.count() > 2 * fruit.len(), "{variant:?}");
    }
}

#[test]
fn no_two_sprites_look_alike_but_those_of_the_mris_spin() {
    for art in every_art() {
        let mut seen = HashSet::new();
        for figure in figures() {
            let repeat = art.variant.gender == Gender::Mris
                && matches!(figure, Figure::Spin(n) if n % 2 == 1);
            assert_eq!(seen.insert(art.sprite(figure)), !repeat, "{figure:?}");
        }
    }
}

#[test]
fn the_casts_are_drawn_differently() {
    let [mris, msit] =
        [Gender::Mris, Gender::Msit].map(|gender| marked(Variant::new(gender, true)));
    for figure in figures() {
        use Figure::*;
        let in_cast = matches!(
            figure,
            Gnome { .. }
                | Spin(_)
                | Monster(..)
                | Den
                | LetterMonster(_)
                | Eating(_)
                | Squashed(..)
        );
        assert_eq!(
            mris.picture(figure) != msit.picture(figure),
            in_cast,
            "{figure:?}"
        );
    }
    assert_ne!(mris.icon(), msit.icon());
    assert_eq!(mris.icon().size(), Size::new(48, 48));
}

#[test]
fn the_msit_monsters_fill_their_cells() {
    let art = stock(Variant::new(Gender::Msit, false), false);
    for figure in figures() {
        if let Figure::Monster(..) | Figure::LetterMonster(_) | Figure::Eating(_) = figure {
            let covered = solid(&art.picture(figure)).len();
            assert!(4 * covered > 3 * 32 * 32, "{figure:?}: {covered}");
        }
    }
}

#[test]
fn a_halo_goes_all_the_way_round() {
    for variant in Variant::ALL {
        let art = marked(variant);
        for figure in figures() {
            let picture = art.picture(figure);
            let inside = picture.size().rect().inset(1);
            let in_margin = solid(&picture)
                .into_iter()
                .filter(|&at| !inside.contains(at));
            let clear = in_margin
                .map(|at| picture.get(at))
                .all(|colour| colour == Some(marker(Role::Background)));
            assert_eq!(
                clear,
                !matches!(figure, Figure::Ball | Figure::Seat),
                "{figure:?}"
            );
        }
    }
}

#[test]
fn edges_are_black_unless_swapped() {
    let left_edge = |art: Art| {
        let picture = art.picture(Figure::Monster(Breed::Drone, Facing::Right, Step::First));
        let mut row = (0..32).filter_map(|x| picture.get(Point::new(x, 16)));
        assert_eq!(row.next(), Some(art.colour(Role::Background)));
        row.next()
    };
    let swapped = Variant::new(Gender::Mris, true);
    assert_eq!(left_edge(marked(MRIS)), Some(Colour::BLACK));
    assert_eq!(left_edge(marked(swapped)), Some(marker(Role::Drone)));
    assert_eq!(left_edge(stock(MRIS, true)), Some(Colour::BLACK));
    assert_eq!(left_edge(stock(swapped, true)), Some(Colour::WHITE));
}

#[test]
fn the_ball_leads_and_the_boots_are_on_the_named_side() {
    let art = marked(Variant::new(Gender::Mris, true));
    let (left, right, up, down) = ((-1, 0), (1, 0), (0, -1), (0, 1));
    for (facing, ahead, feet) in [
        (Facing::Left, left, down),
        (Facing::Right, right, down),
        (Facing::Up(Side::Left), up, left),
        (Facing::Up(Side::Right), up, right),
        (Facing::Down(Side::Left), down, left),
        (Facing::Down(Side::Right), down, right),
    ] {
        let picture = art.picture(walking(facing));
        for (role, (dx, dy)) in [(Role::Ball, ahead), (Role::PlayerBoot, feet)] {
            let mut part = solid(&picture)
                .into_iter()
                .filter(|&at| picture.get(at) == Some(marker(role)));
            assert!(
                part.all(|at| (at.x - 16) * dx + (at.y - 16) * dy > 0),
                "{facing:?} {role:?}"
            );
        }
    }
}

#[test]
fn letters_sit_within_the_letter_monsters_panel() {
    for variant in Variant::ALL {
        let art = marked(variant);
        let paper = Some(marker(Role::Background));
        for (letter, step) in Letter::ALL
            .into_iter()
            .flat_map(|letter| Step::ALL.map(|step| (letter, step)))
        {
            let figure = Figure::Extra(letter, Weight::Bold);
            let monster = art.picture(Figure::LetterMonster(step));
            let under = |at| monster.get(at + figure.offset());
            assert!(
                solid(&art.picture(figure))
                    .into_iter()
                    .all(|at| under(at) == paper),
                "{letter:?}"
            );
        }
    }
}

#[test]
fn a_fading_sprite_shows_half_its_pixels_and_drifts() {
    let art = stock(MRIS, false);
    let figure = Figure::Diamond(None);
    let area = |sprite: Sprite| {
        sprite
            .mask_at(sprite.size())
            .unwrap()
            .iter()
            .map(|run| run.area())
            .sum::<i64>()
    };
    let halves = area(art.fading(figure, 0)) + area(art.fading(figure, FADE_PERIOD / 2));
    assert_eq!(halves, solid(&art.picture(figure)).len() as i64);
    assert_ne!(art.fading(figure, 0), art.fading(figure, 1));
    assert_eq!(art.fading(figure, 1), art.fading(figure, 1 + FADE_PERIOD));
}

#[test]
fn the_four_hedges_differ_from_each_other_and_from_a_path() {
    for art in every_art() {
        let hedges = HashSet::from(Fill::ALL.map(|fill| art.hedge(fill)));
        assert_eq!(hedges.len(), 4);
        assert!(
            hedges
                .iter()
                .all(|hedge| hedge.runs_at(hedge.size()).count() > 0)
        );
        for scheme in Scheme::ALL {
            let (fore, back) = art.hedge_colours(scheme);
            assert!(fore != back && fore != art.colour(Role::Background));
        }
    }
}

#[test]
fn defaults_are_the_manuals() {
    let row = |role: Role| Variant::ALL.map(|variant| role.default_in(variant));
    let hex = |rgb| Some(Colour::hex(rgb));
    assert_eq!(
        row(Role::PlayerBoot),
        [None, hex(0xeeaa66), hex(0x773322), hex(0xdd9955)]
    );
    assert_eq!(
        row(Role::DroneBack),
        [hex(0xaa3333), hex(0xff6666), None, None]
    );
    assert_eq!(Role::ALL[9].class(), "Cherry");
    assert_eq!(Role::Cherry.alias(), Some("CherryRed"));
    assert_eq!(Palette::defaults(MRIS)[Role::CherryStalk], Colour::BLACK);
}
