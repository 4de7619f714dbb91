//! Opening the options page, and putting what it says into force.

use super::{App, Midend, new_renderer};
use crate::games::mris::art::{Art, Variant};
use crate::games::mris::dialogs::{Id, OptionsPage};
use crate::games::mris::garden::{self, GardenSet};
use crate::games::mris::rules::Setup;
use crate::games::mris::settings::{
    Config, GARDENS, GENDER, GUEST, Options, RANDOM, SWAP, gender_by_name,
};
use crate::games::mris::view::Fade;
use crate::host::Exit;
use crate::host::midend::{After, Command, Game as _, Phase};
use crate::settings::{Origin, Settings};
use crate::ui::Event;

/// What a game starts from. Faults in the garden file are reported to `settings`.
pub fn setup(options: &Options, settings: &Settings) -> Option<Setup> {
    let gardens = (options.gardens.as_ref())
        .map_or_else(garden::default_gardens, |name| garden::load(name, settings));
    let mut setup = Setup::new(gardens)?;
    (setup.random_apples, setup.cast) = (options.random_apples, Some(options.variant.gender));
    setup.guest.clone_from(&options.guest);
    Some(setup)
}

impl App {
    pub(super) fn open_options(&mut self, midend: &mut Midend) {
        // The mute key may have changed it.
        self.options.sound = midend.has_sound();
        let sets = GardenSet::all(self.options.gardens.as_deref(), &midend.settings);
        let is_in_game = !matches!(midend.phase(), Phase::Title | Phase::Over);
        let (page, mut form) =
            OptionsPage::new(&midend.theme, &midend.look, &self.options, sets, is_in_game);
        form.set_enabled(Id::Editor, !self.editor.is_running());
        midend.open_form(form, move |form, event, app, midend| {
            let options = page.read(form);
            match event {
                Event::Pressed(Id::Keys) => midend.run(Command::KeyPage),
                Event::Pressed(Id::Ok) => app.apply(options, midend),
                Event::Pressed(Id::Editor) => {
                    app.apply(options, midend);
                    if let Err(failure) = super::editor_process::start(
                        &mut app.editor,
                        &app.options,
                        &midend.settings,
                    ) {
                        app.editor_ended(Err(failure.into()), midend);
                    }
                }
                _ => {}
            }
            match event {
                Event::Pressed(Id::Ok | Id::Editor) | Event::Closed => After::Close,
                _ => After::Stay,
            }
        });
    }

    fn apply(&mut self, options: Options, midend: &mut Midend) {
        let old = std::mem::replace(&mut self.options, options.clone());
        remember(&old, &options, midend);
        if options.variant != old.variant {
            self.change_variant(options.variant, midend);
        }
        self.renew_setup(options != old, midend);
    }

    fn change_variant(&mut self, variant: Variant, midend: &mut Midend) {
        let settings = &mut midend.settings;
        settings.imply(&GENDER, Some(variant.gender), Origin::Default);
        settings.imply(&SWAP, variant.swap, Origin::Default);
        midend.follow_variant();
        midend.look.reverse = variant.swap;
        midend.set_theme(Self::theme(&midend.look));
        let art = Art::new(
            variant,
            Config::new(&midend.settings).palette,
            midend.look.mono,
        );
        self.renderer = new_renderer(art, &midend.look, &midend.settings);
        self.fade = Fade::at(self.hedge_target(midend.rules()));
    }

    /// Reads the garden file again, since the player may have edited it. A game that has begun
    /// keeps its setup.
    fn renew_setup(&mut self, has_new_options: bool, midend: &mut Midend) {
        let new = setup(&self.options, &midend.settings).filter(|it| *it != self.setup);
        midend.show_faults();
        let is_changed = has_new_options || new.is_some();
        if let Some(setup) = new {
            self.setup = setup;
        }
        match midend.phase() {
            Phase::Title | Phase::Over if is_changed => {
                midend.show_title(self.setup());
                self.demo.restart(&self.renderer);
            }
            Phase::Ready | Phase::Paused if is_changed && !midend.has_begun() => {
                midend.new_game(self.setup());
            }
            _ => {}
        }
        self.follow_category(midend);
    }

    pub(super) fn editor_ended(&mut self, outcome: Exit, midend: &mut Midend) {
        if let Err(failure) = outcome {
            midend.warn(format!(
                "garden editor: {}",
                failure.english().trim_end().replace('\n', " ")
            ));
        }
        self.renew_setup(false, midend);
    }
}

/// Only what the player changed is kept, and not what an option gave for this run.
fn remember(old: &Options, new: &Options, midend: &mut Midend) {
    let (settings, Variant { gender, swap }) = (&midend.settings, new.variant);
    // With nothing saved, the names xmris and xmsit each go on picking their own cast.
    let is_usual = gender == gender_by_name(settings) && !settings.has_resource(&GENDER);
    // An empty value could not hide a resource.
    let default_gardens = settings
        .has_resource(&GARDENS)
        .then(|| garden::DEFAULT_SET.into());
    midend.set_sound(new.sound);
    let preferences = midend.preferences();
    if gender != old.variant.gender {
        preferences.set(&GENDER, Some(gender).filter(|_| !is_usual));
    }
    if new.gardens != old.gardens {
        preferences.set(&GARDENS, new.gardens.clone().or(default_gardens));
    }
    if new.guest != old.guest {
        preferences.set(&GUEST, new.guest.clone());
    }
    if swap != old.variant.swap {
        preferences.pin(&SWAP, swap);
    }
    preferences.set(&RANDOM, new.random_apples);
}
