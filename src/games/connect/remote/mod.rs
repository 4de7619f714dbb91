//! Two users of one host, each with a program and a display of their own.
//!
//! [`invitations`] is how they find each other, a [`Connector`] carries the [`protocol`] on a thread,
//! and a [`Peer`] decides what the other side's messages may do to the match.

mod account;
mod connector;
pub mod invitations;
mod peer;
pub mod protocol;
#[cfg(test)]
mod tests;

pub use account::Account;
pub use connector::{Connector, Event, Writer};
pub use peer::{Consent, Effect, Peer, Role};
