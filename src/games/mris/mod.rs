//! Mr Is, after Nathan Sidwell's xmris.

mod art;
mod autoplay;
mod garden;
mod rules;
mod scores;
