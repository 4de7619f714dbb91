//! Lets a test see whether each text in a scene has the room that it needs.

use super::scene::{Item, Mark, Text};
use super::{Point, Rect, Scene};

impl Scene {
    fn items(&self) -> Vec<&Item> {
        (self.backdrop_items().iter().chain(self.front_items())).collect()
    }

    /// Each text that is clipped, runs off the plate that it lies on, or collides with another.
    pub fn misfit_texts(&self) -> Vec<String> {
        let items = self.items();
        let fault = |index: usize| {
            let (text, line) = letters(items[index])?;
            let fault = if items[index].area.intersection(line) != Some(line) {
                "is clipped".to_owned()
            } else if spills(line, &items[..index]) {
                "runs off its plate".to_owned()
            } else {
                format!(
                    "collides with {:?}",
                    collision(text, line, &items[..index])?
                )
            };
            Some(format!("{:?} {fault}", text.text))
        };
        (0..items.len()).filter_map(fault).collect()
    }

    /// Each underlined letter in lower case, with its text.
    pub fn mnemonics(&self) -> Vec<(char, String)> {
        let underlined = |pair: &[&Item]| {
            let (Mark::Text(text), Mark::Fill(_)) = (&pair[0].mark, &pair[1].mark) else {
                return None;
            };
            let under = |at| Point::new(text.font.width(&text.text[..at]), text.font.underline());
            let mut letters = text.text.char_indices();
            let (_, letter) =
                letters.find(|it| text.corner + under(it.0) == pair[1].area.corner())?;
            Some((letter.to_lowercase().next()?, text.text.clone()))
        };
        self.items().windows(2).filter_map(underlined).collect()
    }
}

/// A text and the band that its small letters fill.
fn letters(item: &Item) -> Option<(&Text, Rect)> {
    let Mark::Text(text) = &item.mark else {
        return None;
    };
    let size = item
        .transform
        .zoom
        .covering(text.font.size(text.text.trim_end()));
    let (Point { x, y }, margin) = (text.corner, size.height / 4);
    let band = Rect::new(x + 1, y + margin, size.width - 2, size.height - 2 * margin);
    (!band.is_empty()).then_some((&**text, band))
}

fn is_plate(item: &Item) -> bool {
    !matches!(item.mark, Mark::Text(_))
}

/// Whether the topmost plate that holds most of a line fails to hold the rest.
fn spills(line: Rect, under: &[&Item]) -> bool {
    let share = |item: &Item| item.area.intersection(line).unwrap_or_default().area();
    let mut plates = under
        .iter()
        .rev()
        .filter(|it| is_plate(it) && !matches!(it.mark, Mark::Sprite(..)));
    (plates.find(|it| 2 * share(it) > line.area())).is_some_and(|it| share(it) < line.area())
}

/// An earlier text that still shows in the line's place. The same text again is its shadow.
fn collision<'a>(text: &Text, line: Rect, under: &[&'a Item]) -> Option<&'a str> {
    under.iter().enumerate().find_map(|(index, item)| {
        let (other, other_line) = letters(item)?;
        let shared = other_line.intersection(line)?;
        let covers = |it: &&Item| is_plate(it) && it.area.intersection(shared) == Some(shared);
        let shows = other.text != text.text && !under[index..].iter().any(covers);
        shows.then_some(other.text.as_str())
    })
}

mod tests {
    use super::*;
    use crate::gfx::{Colour, Face, Look, Size};

    #[test]
    fn each_kind_of_misfit_is_found() {
        let font = Look::plain().built_in(Face::Regular);
        let mut scene = Scene::new(Size::new(200, 200));
        scene.fill(
            Rect::new(0, 40, font.width("spills") - 8, 30),
            Colour::WHITE,
        );
        let texts = [
            ("fits", 0, 0),
            ("spills", 0, 45),
            ("one", 0, 90),
            ("two", 9, 90),
            ("edge", 190, 0),
        ];
        for (text, x, y) in texts {
            scene.text(text, Point::new(x, y), &font, Colour::BLACK);
        }
        assert_eq!(
            scene.misfit_texts(),
            [
                r#""spills" runs off its plate"#,
                r#""two" collides with "one""#,
                r#""edge" is clipped"#
            ]
        );
    }
}
