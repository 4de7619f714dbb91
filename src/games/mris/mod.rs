//! Mr Is, after Nathan Sidwell's xmris.

mod garden;
