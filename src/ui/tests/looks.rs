//! How forms look: colours, contrast and ghosting.

use super::*;
use crate::gfx::Paint;

#[test]
fn a_disabled_widget_is_ghosted_and_deaf() {
    for look in [
        Look::plain(),
        Look {
            mono: true,
            ..Look::plain()
        },
    ] {
        let mut form = options(&Theme::new(&look));
        let before = form.scene().picture();
        form.set_enabled(Id::Ok, false);
        assert_ne!(form.scene().picture(), before);
        assert_eq!(form.click(Id::Ok), None);
        assert_eq!(form.keys(&[syms::o]), None);
        assert_eq!(form.keys(&[syms::Return]), Some(Handled));
    }
}

#[test]
fn only_a_dark_dialog_draws_its_own_border() {
    let items = |reverse| {
        let mut scene = Scene::new(Size::new(50, 50));
        Theme::new(&Look {
            reverse,
            ..Look::plain()
        })
        .dialog_ground(&mut scene);
        scene.front_items().len()
    };
    assert!(items(false) == 0 && items(true) > 0);
}

#[test]
fn one_chosen_colour_is_kept_and_the_other_gives_way_to_it() {
    for chosen in [0x000000, 0x000080, 0x808080, 0xf5deb3, 0xffffff].map(Colour::hex) {
        for reverse in [false, true] {
            let plain = || Look {
                reverse,
                ..Look::plain()
            };
            let by_text = Theme::new(&Look {
                foreground: Some(chosen),
                ..plain()
            });
            let by_face = Theme::new(&Look {
                background: Some(chosen),
                ..plain()
            });
            assert_eq!((by_text.text, by_face.face), (chosen, chosen));
            for Theme { text, face, .. } in [by_text, by_face] {
                assert!(text.is_legible_on(face));
            }
        }
    }
}

#[test]
fn the_colours_follow_the_look() {
    let colours = |look: Look| {
        let picture = options(&Theme::new(&look)).scene().picture();
        let all = picture
            .size()
            .rect()
            .points()
            .filter_map(|point| picture.get(point));
        (
            picture.get(Point::new(1, 1)).unwrap(),
            all.collect::<std::collections::BTreeSet<_>>(),
        )
    };
    let (navy, gold) = (Colour::hex(0x000080), Colour::hex(0xffd700));
    let (face, all) = colours(Look {
        foreground: Some(gold),
        background: Some(navy),
        ..Look::plain()
    });
    assert!(face == navy && all.contains(&gold));
    let (face, all) = colours(Look {
        mono: true,
        reverse: true,
        ..Look::plain()
    });
    assert_eq!(
        (face, all),
        (Colour::BLACK, [Colour::BLACK, Colour::WHITE].into())
    );
}

/// Forms in every state that changes a text's colour or its ground.
fn scenes(theme: &Theme) -> Vec<Scene> {
    let mut form = options(theme);
    let mut scenes = vec![form.scene()];
    for id in [Id::Ok, Id::Side, Id::Mode] {
        form.input(&Input::ButtonDown(left(form.area(id).centre())));
        scenes.push(form.scene());
    }
    let mut form = options(theme);
    for id in [Id::Name, Id::Level, Id::Mode, Id::Sound, Id::Ok] {
        form.set_enabled(id, false);
    }
    scenes.push(form.scene());
    form.set_selected(Id::Pages, 1);
    form.set_selected(Id::Table, 0);
    form.click(Id::Fire);
    scenes.push(form.scene());
    form.set_enabled(Id::Table, false);
    scenes.push(form.scene());

    let mut window = main_window(theme);
    window.keys(&[syms::F10]);
    scenes.push(window.scene());
    scenes
}

#[test]
fn all_text_can_be_read_under_any_colours() {
    let mut rng = Rng::new(1);
    for round in 0..150 {
        let mut colour = || Some(Colour::hex(rng.below(1 << 24) as u32));
        let look = Look {
            foreground: colour().filter(|_| round & 2 != 0),
            background: colour().filter(|_| round & 4 != 0 || round > 40),
            reverse: round & 1 != 0,
            ..Look::plain()
        };
        for theme in [Theme::new(&look), Theme::workbench(&look)] {
            for scene in scenes(&theme) {
                scene.assert_legible(&look);
            }
        }
    }
}

#[test]
fn in_colour_nothing_is_stippled_over_a_disabled_widget() {
    for theme in [theme(), Theme::workbench(&Look::plain())] {
        let mut form = options(&theme);
        form.set_enabled(Id::Ok, false);
        let (scene, button) = (form.scene(), form.area(Id::Ok));
        let mut items = scene.front_items().iter();
        assert!(!items.any(|item| {
            matches!(item.paint(), Some(Paint::Stipple(..))) && item.area.contains(button.centre())
        }));
    }
}
