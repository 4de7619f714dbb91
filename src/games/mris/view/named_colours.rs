//! The colours that are allocated before the first paint.

use super::Renderer;
use crate::games::mris::art::Role;
use crate::host::WantedColour;

impl Renderer {
    pub fn named_colours(&self) -> Vec<WantedColour> {
        let art = &self.art;
        let used = Role::ALL
            .into_iter()
            .filter(|role| role.default_in(art.variant()).is_some());
        used.filter(|role| !is_only_faded_to(*role))
            .map(|role| WantedColour {
                name: role.class(),
                colour: art.colour(role),
                fades: is_hedge(role),
            })
            .collect()
    }
}

fn is_only_faded_to(role: Role) -> bool {
    matches!(role, Role::DroneBack | Role::DroneFore)
}

fn is_hedge(role: Role) -> bool {
    use Role::{BlueBack, BlueFore, GreenBack, GreenFore, RedBack, RedFore};
    matches!(
        role,
        GreenBack | GreenFore | RedBack | RedFore | BlueBack | BlueFore
    )
}
