//! Works out which parts of a picture differ from the frame before.

use rustc_hash::FxHashSet;

use super::scene::Item;
use super::{Paint, Rect, Scene};

/// Beyond this, testing each item against each rectangle costs more than painting a little extra.
const MAX_RECTS: usize = 48;
/// Up to this many items, a search costs less than hashing them.
const MAX_UNINDEXED: usize = 32;

/// The areas to repaint. They never overlap, so that no pixel is xored twice.
#[derive(Clone, Debug, Default)]
pub struct Damage(Vec<Rect>);

impl Damage {
    pub fn of(area: Rect) -> Self {
        Self(vec![area])
    }

    pub fn cut_to(&self, area: Rect) -> Self {
        Self(self.within(area).collect())
    }

    pub fn rects(&self) -> &[Rect] {
        &self.0
    }

    /// The damaged parts of `area`.
    pub fn within(&self, area: Rect) -> impl Iterator<Item = Rect> + Clone {
        self.0
            .iter()
            .filter_map(move |rect| rect.intersection(area))
    }

    pub fn add(&mut self, mut area: Rect) {
        if area.is_empty() {
            return;
        }
        while let Some(index) = self.merge_partner(area) {
            area = area.union(self.0.swap_remove(index));
        }
        self.0.push(area);
    }

    fn merge_partner(&self, area: Rect) -> Option<usize> {
        let overlapping = self
            .0
            .iter()
            .position(|rect| rect.intersection(area).is_some());
        if overlapping.is_some() || self.0.len() < MAX_RECTS {
            return overlapping;
        }
        (0..self.0.len())
            .min_by_key(|&index| self.0[index].union(area).area() - self.0[index].area())
    }

    /// Adds every item that is not part of a sequence common to both lists.
    fn add_changes(&mut self, old: &[Item], new: &[Item]) {
        let same = |(old, new): &(&Item, &Item)| old == new;
        let head = old.iter().zip(new).take_while(same).count();
        let (old, new) = (&old[head..], &new[head..]);
        let tail = old
            .iter()
            .rev()
            .zip(new.iter().rev())
            .take_while(same)
            .count();
        let (old, new) = (&old[..old.len() - tail], &new[..new.len() - tail]);

        #[allow(
            clippy::mutable_key_type,
            reason = "a font's cache of glyphs is no part of its hash"
        )]
        let index: Option<FxHashSet<&Item>> =
            (old.len() > MAX_UNINDEXED).then(|| old.iter().collect());
        let is_old = |item| {
            index
                .as_ref()
                .map_or_else(|| old.contains(item), |it| it.contains(item))
        };
        let mut old = old.iter().peekable();
        for item in new {
            if is_old(item) {
                while let Some(gone) = old.next_if(|&next| next != item) {
                    self.add(gone.area);
                }
                if old.next().is_some() {
                    continue;
                }
            }
            self.add(item.area);
        }
        for item in old {
            self.add(item.area);
        }
    }
}

/// What must be repainted to turn one scene into another.
pub struct Changes {
    pub backdrop: Damage,
    /// Includes the backdrop's damage.
    pub picture: Damage,
}

impl Changes {
    pub fn everything(scene: &Scene) -> Self {
        let all = Damage::of(scene.placement().window.rect());
        Self {
            backdrop: all.clone(),
            picture: all,
        }
    }

    /// `repaint_fading` is true when the fading colours changed and have no writable cells.
    pub fn between(old: &Scene, new: &Scene, repaint_fading: bool) -> Self {
        if old.background() != new.background() {
            return Self::everything(new);
        }
        let with_layer = |mut damage: Damage, old: &[Item], new: &[Item]| {
            damage.add_changes(old, new);
            if repaint_fading {
                let fading = new
                    .iter()
                    .filter(|item| matches!(item.paint(), Some(Paint::Fading(_))));
                fading.for_each(|item| damage.add(item.area));
            }
            damage
        };
        let backdrop = with_layer(
            Damage::default(),
            old.backdrop_items(),
            new.backdrop_items(),
        );
        let picture = with_layer(backdrop.clone(), old.front_items(), new.front_items());
        Self { backdrop, picture }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;
    use crate::gfx::{Colour, Scene, Size};

    const SIZE: Size = Size::new(40, 40);

    fn scene(fills: &[(Rect, Colour)]) -> Scene {
        let mut scene = Scene::new(SIZE);
        fills
            .iter()
            .for_each(|&(area, colour)| scene.fill(area, colour));
        scene
    }

    fn changes(old: &Scene, new: &Scene) -> Damage {
        let mut damage = Damage::default();
        damage.add_changes(old.front_items(), new.front_items());
        damage
    }

    #[test]
    fn only_what_moved_is_damaged() {
        let row =
            |first, last| [first, 10, 20, last].map(|x| (Rect::new(x, 0, 4, 4), Colour::WHITE));
        let damage = changes(&scene(&row(0, 30)), &scene(&row(1, 32)));
        assert_eq!(
            damage.rects(),
            [Rect::new(0, 0, 5, 4), Rect::new(30, 0, 6, 4)]
        );
    }

    #[test]
    fn every_changed_pixel_is_damaged_once() {
        for seed in 0..200 {
            let mut rng = Rng::new(seed);
            let mut fill = || {
                let [x, y, width, height] = [40, 40, 6, 6].map(|bound| rng.below(bound) as i32);
                (
                    Rect::new(x, y, width + 1, height + 1),
                    Colour::hex(rng.below(4) as u32),
                )
            };
            let old: Vec<_> = (0..150).map(|_| fill()).collect();
            let mut new = old.clone();
            for _ in 0..seed % 40 {
                let (from, to) = (rng.below(new.len()), rng.below(new.len()));
                match rng.below(3) {
                    0 => new.swap(from, to),
                    1 => new.insert(to, old[rng.below(old.len())]),
                    _ => drop(new.remove(from)),
                }
            }
            let (old, new) = (scene(&old), scene(&new));
            let (damage, old, new) = (changes(&old, &new), old.picture(), new.picture());
            for point in SIZE.rect().points() {
                let times = damage
                    .rects()
                    .iter()
                    .filter(|rect| rect.contains(point))
                    .count();
                assert!(
                    times == 1 || times == 0 && old.get(point) == new.get(point),
                    "seed {seed}"
                );
            }
        }
    }
}
