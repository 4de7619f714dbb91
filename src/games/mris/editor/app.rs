//! The editor's window, which so far shows the first garden of its file.

use super::settings::FILE;
use crate::base::Result;
use crate::games::mris::art::{Art, Figure};
use crate::games::mris::garden::{self, Garden};
use crate::games::mris::rules::Ground;
use crate::games::mris::settings::Config;
use crate::games::mris::view::layout::WINDOW;
use crate::games::mris::view::{Stage, dug_areas};
use crate::gfx::{Layout, Scene};
use crate::host::{App, Context, Launch, WantedColour};
use crate::input::Input;

pub struct Editor {
    stage: Stage,
    garden: Garden,
}

impl Editor {
    pub fn new(Launch { settings, look, .. }: Launch) -> Result<Self> {
        let (config, name) = (Config::new(&settings), settings.get(&FILE));
        Ok(Self {
            stage: Stage::new(Art::new(config.variant, config.palette, look.mono), &look),
            garden: garden::load(&name.unwrap_or_default(), &settings).swap_remove(0),
        })
    }
}

impl App for Editor {
    fn layout(&self) -> Layout {
        Layout::picture(WINDOW)
    }

    fn draw(&self, scene: &mut Scene) {
        let Self { stage, garden } = self;
        scene.set_background(stage.paper());
        scene.field(|scene| {
            let colours = stage.hedge_colours(garden.scheme());
            let dug = dug_areas(&Ground::of(garden));
            stage.hedge(scene, garden.fill(), colours, dug);
            for coord in garden.cherries() {
                stage.figure(scene, Figure::Cherries, coord.position());
            }
        });
    }

    fn named_colours(&self) -> Vec<WantedColour> {
        self.stage.named_colours()
    }

    fn input(&mut self, _: &Input, _: &mut Context) {}

    fn woken(&mut self, _: &mut Context) {}

    fn finish(&mut self, _: &mut Context) -> Result<()> {
        Ok(())
    }
}
