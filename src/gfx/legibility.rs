//! A check, for tests, that every text in a scene can be read on what lies under it.

use super::scene::Mark;
use super::{Colour, Look, Paint, Point, Scene};

/// The WCAG's least for text.
const MIN_RATIO: f32 = 4.5;

impl Scene {
    /// Each text that has too little contrast, with its colour and its ground. The ground is
    /// sampled at three places, and may be a fill, a shape, a pattern or a sprite.
    pub fn illegible_texts(&self) -> Vec<String> {
        let items: Vec<_> = self.all_items().collect();
        let ground = |index: usize, point: Point| {
            let under = items[..index].iter().filter(|it| it.area.contains(point));
            let mut colour = self.background();
            for item in under.filter(|it| !matches!(it.mark, Mark::Text(_))) {
                item.for_each_run(|run, paint| {
                    if run.contains(point) {
                        colour = self.painted(item, paint, point, colour);
                    }
                });
            }
            colour
        };
        let fault = |index: usize| {
            let (Mark::Text(text), area) = (&items[index].mark, items[index].area) else {
                return None;
            };
            let Paint::Solid(ink) = text.paint else {
                return None;
            };
            let points =
                [-1, 0, 1].map(|side| area.centre() + Point::new(side * area.width / 4, 0));
            let mut grounds = points.into_iter().map(|point| ground(index, point));
            let ground = grounds.find(|&it| ink.contrast_ratio(it) < MIN_RATIO)?;
            Some(format!("{:?}: {ink} on {ground}", text.text))
        };
        (0..items.len()).filter_map(fault).collect()
    }

    #[track_caller]
    pub fn assert_legible(&self, look: &Look) {
        let faults = self.illegible_texts();
        assert!(faults.is_empty(), "{faults:#?} in {look:?}");
    }
}

impl Look {
    /// The light and dark looks, and choices of `-fg` and `-bg` that make text hard to read.
    pub fn awkward() -> impl Iterator<Item = Self> {
        let choices = [
            (None, None, false),
            (None, None, true),
            (None, Some(0x777777), false),
            (None, Some(0xff0000), true),
            (None, Some(0x606060), false),
            (Some(0x808080), None, false),
            (Some(0xff0000), None, true),
            (Some(0xffff00), Some(0xffffff), false),
            (Some(0x000080), Some(0x000000), false),
            (Some(0x00a0a0), Some(0x00a0a0), false),
            (Some(0xffffff), Some(0x6a6a6a), false),
        ];
        let look = |(foreground, background, reverse): (Option<u32>, Option<u32>, bool)| Self {
            foreground: foreground.map(Colour::hex),
            background: background.map(Colour::hex),
            reverse,
            ..Self::plain()
        };
        choices.into_iter().map(look)
    }
}

#[test]
fn a_text_is_judged_by_what_was_last_painted_under_it() {
    use super::{Face, Picture, Size, Sprite};
    let (size, font) = (Size::new(80, 30), Look::plain().font(Face::Regular));
    let mut scene = Scene::new(size);
    scene.fill(size.rect(), Colour::WHITE);
    scene.centred_text("clear", size.rect(), &font, Colour::BLACK);
    let navy = Picture::from_fn(size, |_| Some(Colour::hex(0x000080)));
    scene.sprite(&Sprite::new(&navy), Point::ORIGIN);
    scene.centred_text("murky", size.rect(), &font, Colour::BLACK);
    let faults = scene.illegible_texts();
    assert!(faults.len() == 1 && faults[0].contains("murky"));
}
