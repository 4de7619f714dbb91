//! What a game starts from.

use std::num::NonZeroU16;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::games::mris::garden::{Garden, Scheme};

/// Which cast of characters plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gender {
    Mris,
    Msit,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    #[serde(deserialize_with = "some_gardens")]
    gardens: Vec<Garden>,
    /// A game begun beyond garden 1 scores nothing.
    pub first_garden: NonZeroU16,
    /// Ignores the gardens' apple sets.
    pub random_apples: bool,
    /// It changes no rule, but a replay shows it. A recording need not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cast: Option<Gender>,
    /// Whose game it is, from start to end. Empty for the account's owner.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub guest: String,
}

impl Setup {
    /// From garden 1, with the gardens' own apples. `None` if there are no gardens.
    pub fn new(gardens: Vec<Garden>) -> Option<Self> {
        (!gardens.is_empty()).then_some(Self {
            gardens,
            first_garden: NonZeroU16::MIN,
            random_apples: false,
            cast: None,
            guest: String::new(),
        })
    }

    pub fn gardens(&self) -> &[Garden] {
        &self.gardens
    }

    /// The plan of garden `number`, from 1. After the last the list repeats.
    pub fn garden(&self, number: u32) -> &Garden {
        &self.gardens[number.saturating_sub(1) as usize % self.gardens.len()]
    }

    /// Its colours, which move on by one with each pass through the list.
    pub fn scheme(&self, number: u32) -> Scheme {
        let laps = number.saturating_sub(1) as usize / self.gardens.len();
        self.garden(number).scheme().after_laps(laps)
    }
}

fn some_gardens<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Garden>, D::Error> {
    let gardens = Vec::deserialize(source)?;
    if gardens.is_empty() {
        return Err(de::Error::custom("a game needs at least one garden"));
    }
    Ok(gardens)
}
