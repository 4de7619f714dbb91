//! Two users of one host, each with a program and a display of their own.
//!
//! [`invitations`] is how they find each other, a [`Link`] carries the [`protocol`] on a thread,
//! and a [`Peer`] decides what the other side's messages may do to the match.

mod account;
pub mod invitations;
mod link;
mod linux;
mod peer;
pub mod protocol;
#[cfg(test)]
mod tests;

pub use account::Account;
pub use link::{Event, Link, Outbox};
pub use peer::{Consent, Effect, Peer, Role};
