//! Mr Is, after Nathan Sidwell's xmris.

mod art;
mod garden;
mod rules;
mod scores;
