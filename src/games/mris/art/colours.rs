//! The colour resources, and their values in the four combinations of gender and swap.

use std::ops::Index;

use crate::games::mris::rules::Gender;
use crate::gfx::Colour;

impl Gender {
    /// The name of the gnome, and of the game.
    pub fn title(self) -> &'static str {
        match self {
            Self::Mris => "Mr Is",
            Self::Msit => "Ms It",
        }
    }

    /// As it stands in a resource's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mris => "mris",
            Self::Msit => "msit",
        }
    }
}

/// One of the four sets of colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub gender: Gender,
    /// Light on dark, with no black edges.
    pub swap: bool,
}

impl Variant {
    /// In the manual's order, which is that of the table of defaults.
    pub const ALL: [Self; 4] = [
        Self::new(Gender::Mris, false),
        Self::new(Gender::Mris, true),
        Self::new(Gender::Msit, false),
        Self::new(Gender::Msit, true),
    ];

    pub const fn new(gender: Gender, swap: bool) -> Self {
        Self { gender, swap }
    }

    const fn column(self) -> usize {
        self.gender as usize * 2 + self.swap as usize
    }
}

/// Stands in the table where a variant does not use a colour.
const UNUSED: u32 = u32::MAX;

macro_rules! roles {
    ($($role:ident $defaults:tt $help:literal)*) => {
        /// A colour resource.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Role {
            $($role),*
        }

        impl Role {
            /// In the order that breaks ties when colours are allocated.
            pub const ALL: [Self; Self::COUNT] = [$(Self::$role),*];
            const CLASSES: [&str; Self::COUNT] = [$(stringify!($role)),*];
            const DEFAULTS: [[u32; 4]; Self::COUNT] = [$($defaults),*];
            const HELP: [&str; Self::COUNT] = [$($help),*];
        }
    };
}

roles! {
    //             mris      swapped   msit      swapped
    GreenBack     [0x77bb77, 0xbbffbb, 0x77bb77, 0xbbffbb] "the ground of a green hedge"
    GreenFore     [0x007700, 0x00bb00, 0x007700, 0x00bb00] "the pattern of a green hedge"
    RedBack       [0xbb7777, 0xffbbbb, 0xbb7777, 0xffbbbb] "the ground of a red hedge"
    RedFore       [0x770000, 0xbb0000, 0x770000, 0xbb0000] "the pattern of a red hedge"
    BlueBack      [0x7777bb, 0xbbbbff, 0x7777bb, 0xbbbbff] "the ground of a blue hedge"
    BlueFore      [0x000077, 0x0000bb, 0x000077, 0x0000bb] "the pattern of a blue hedge"
    Background    [0xffffff, 0x000000, 0xffffff, 0x000000] "paths, margins and halos"
    Foreground    [0x000000, 0xffffff, 0x000000, 0xffffff] "text and scores"
    BorderColor   [0x000000, 0xffffff, 0x000000, 0xffffff] "the lines that divide the window"
    Cherry        [0xee0000, 0xee0000, 0xee0000, 0xee0000] "cherries"
    CherryStalk   [UNUSED  , 0xeeaa66, UNUSED  , 0xeeaa66] "cherry stalks"
    Apple1        [0xeedd00, 0xeedd00, 0xeedd00, 0xeedd00] "the lit side of an apple"
    Apple2        [0xdd3300, 0xdd3300, 0xdd3300, 0xdd3300] "the shaded side of an apple"
    AppleFaint    [0xbbbbbb, UNUSED  , 0xbbbbbb, UNUSED  ] "the outline of a ghost apple"
    Player        [0x0000dd, 0x6666ff, 0x6666ff, 0x6666ff] "the gnome's suit and cap"
    PlayerBobble  [0xffffff, 0xffffff, 0xffffff, 0xffffff] "the gnome's bobble and flecks"
    PlayerSkin    [0xffcccc, 0xffdddd, 0xffcccc, 0xffdddd] "the gnome's face and hands"
    PlayerBoot    [UNUSED  , 0xeeaa66, 0x773322, 0xdd9955] "the gnome's boots, and msit's hair"
    Normal        [0xee0000, 0xee0000, 0xee0000, 0xee0000] "normal monsters and their den"
    LetterGot     [0x000000, 0xffffff, 0x000000, 0xffffff] "letters won, and solid title letters"
    LetterNotGot  [0xbbbbbb, 0xbbbbbb, 0xbbbbbb, 0xbbbbbb] "letters not yet won, and title outlines"
    Ball          [0xffff77, 0xffff77, 0xff00ff, 0xff00ff] "the ball"
    DroneBack     [0xaa3333, 0xff6666, UNUSED  , UNUSED  ] "the hedge's ground while drones are out"
    DroneFore     [0x992222, 0xff2222, UNUSED  , UNUSED  ] "the hedge's pattern while drones are out"
    Gem1          [0xdddddd, 0xdddddd, 0xdddddd, 0xdddddd] "the diamond's light facets"
    Gem2          [0xbbbbbb, 0xbbbbbb, 0xbbbbbb, 0xbbbbbb] "the diamond's dark facets"
    Munch1        [0xffff00, 0xffff00, 0xffcc00, 0xffcc00] "munchers"
    Munch2        [0xcccccc, 0xcccccc, 0xffcc00, 0xffcc00] "a muncher's stripes, or its crest and legs"
    Drone         [0x0000dd, 0x6666ff, 0x00ff00, 0x00ff00] "drones"
    DroneTongue   [UNUSED  , UNUSED  , 0xee0000, 0xee0000] "a drone's tongue"
    Extra         [0xeeff00, 0xeeff00, 0xeeff00, 0xeeff00] "the letter monster"
    Chomp         [0xffffff, 0xffffff, 0xccff00, 0xccff00] "a monster eating an apple"
    ChompLip      [0x77ffff, 0x77ffff, UNUSED  , UNUSED  ] "an eating monster's lips"
    ChompTongue   [UNUSED  , UNUSED  , 0xee0000, 0xee0000] "an eating monster's tongue"
    Seat          [0xee0000, 0xee0000, 0xee0000, 0xee0000] "the gnome's seat"
    Cake          [0xffff77, 0xffff77, 0xffff77, 0xffff77] "the cake's sponge"
    CakeIcing     [0xdd9955, 0xeeaa66, 0xdd9955, 0xeeaa66] "the cake's icing"
    CakeJam       [0xee0000, 0xee0000, 0xee0000, 0xee0000] "the cake's jam and cherry"
    Spanner       [0xaaaaaa, 0xdddddd, 0xaaaaaa, 0xdddddd] "the spanner"
    SpannerShadow [0x000000, 0x000000, 0x000000, 0x000000] "the spanner's groove"
    Brolly1       [0xffffff, 0xffffff, 0xffffff, 0xffffff] "the umbrella's middle panel"
    Brolly2       [0xee0000, 0xee0000, 0xee0000, 0xee0000] "the umbrella's side panels"
    BrollyHandle  [0xdd9955, 0xeeaa66, 0xdd9955, 0xeeaa66] "the umbrella's handle"
    MushroomStalk [0xffffff, 0xffffff, 0xffffff, 0xffffff] "the mushroom's stalk"
    MushroomCap   [0xee0000, 0xee0000, 0xee0000, 0xee0000] "the mushroom's cap"
    ClockFace     [0xffffff, 0xffffff, 0xffffff, 0xffffff] "the clock's face"
    ClockBell     [0x00dd00, 0x00dd00, 0x00dd00, 0x00dd00] "the clock's bells"
    ClockRim      [0x0000dd, 0x00dd00, 0x00dd00, 0x00dd00] "the clock's case"
}

impl Role {
    pub const COUNT: usize = 48;

    /// The resource class, which is also the colour's symbol in the art.
    pub const fn class(self) -> &'static str {
        Self::CLASSES[self as usize]
    }

    /// A second class for the same colour: the manual's name for what the game called `Cherry`.
    pub const fn alias(self) -> Option<&'static str> {
        match self {
            Self::Cherry => Some("CherryRed"),
            _ => None,
        }
    }

    /// What it colours, as a noun phrase.
    pub const fn help(self) -> &'static str {
        Self::HELP[self as usize]
    }

    /// `None` if the variant does not use this colour.
    pub const fn default_in(self, variant: Variant) -> Option<Colour> {
        match Self::DEFAULTS[self as usize][variant.column()] {
            UNUSED => None,
            rgb => Some(Colour::hex(rgb)),
        }
    }

    pub fn of_class(class: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.class() == class)
    }
}

/// The colour of every role. One that the variant does not use is black, like the edges.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([Colour; Role::COUNT]);

impl Palette {
    /// `choose` is given each role that the variant uses, and its default.
    pub fn new(variant: Variant, mut choose: impl FnMut(Role, Colour) -> Colour) -> Self {
        Self(Role::ALL.map(|role| {
            let default = role.default_in(variant);
            default.map_or(Colour::BLACK, |default| choose(role, default))
        }))
    }

    pub fn defaults(variant: Variant) -> Self {
        Self::new(variant, |_, default| default)
    }

    /// Ink on paper, whatever the resources say. Sprites take their shades from the art instead.
    pub(super) fn mono(swap: bool) -> Self {
        let (ink, paper) = if swap {
            (Colour::WHITE, Colour::BLACK)
        } else {
            (Colour::BLACK, Colour::WHITE)
        };
        Self(Role::ALL.map(|role| match role {
            Role::Background
            | Role::GreenBack
            | Role::RedBack
            | Role::BlueBack
            | Role::DroneBack => paper,
            _ => ink,
        }))
    }
}

impl Index<Role> for Palette {
    type Output = Colour;

    fn index(&self, role: Role) -> &Colour {
        &self.0[role as usize]
    }
}
