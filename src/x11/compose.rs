//! Dead keys and the Compose key, by the same files as Xlib.

use std::path::PathBuf;

use kbvm::xkb::Context;
use kbvm::xkb::compose::{ComposeTable, FeedResult, State};

use crate::base::files;
use crate::input::{Keysym, syms};

/// The system's own table is half a megabyte.
const MAX_FILE_BYTES: u64 = 8 << 20;

#[derive(Default)]
pub struct Compose {
    /// Read at the first key that needs it, since that takes as long as the rest of start-up.
    table: Option<ComposeTable>,
    /// The sequence so far.
    state: Option<State>,
}

impl Compose {
    /// What the symbol types: nothing within a sequence, and the result at its end.
    pub fn feed(&mut self, symbol: Keysym) -> Option<char> {
        if self.table.is_none() && starts_sequence(symbol) {
            self.table = load();
        }
        let table = self.table.as_ref();
        let Some(table) = table.filter(|_| self.state.is_some() || starts_sequence(symbol)) else {
            return symbol.char();
        };
        let mut state = self.state.take().unwrap_or_else(|| table.create_state());
        match table.feed(&mut state, symbol) {
            Some(FeedResult::Composed { string, keysym }) => {
                let text = string.and_then(|it| it.parse().ok());
                text.or_else(|| keysym?.char())
            }
            // The key that breaks a sequence is not lost.
            Some(FeedResult::Aborted) => self.feed(symbol),
            None if !symbol.is_modifier() => symbol.char(),
            Some(FeedResult::Pending) | None => {
                self.state = Some(state);
                None
            }
        }
    }

    pub fn cancel(&mut self) {
        self.state = None;
    }
}

fn starts_sequence(symbol: Keysym) -> bool {
    symbol == syms::Multi_key || symbol.name().is_some_and(|it| it.starts_with("dead_"))
}

fn load() -> Option<ComposeTable> {
    let mut context = Context::builder();
    // A set-id install gave up its ids long before, so the player's environment is safe to follow.
    context.enable_environment(true);
    let context = context.build();
    let rules = own_rules().unwrap_or_else(|| b"include \"%L\"\n".into());
    // The tables of other encodings hold little. For "C", kbvm takes that of en_US.UTF-8.
    let own_locale = Some(context.locale()).filter(|it| it.to_lowercase().contains(".utf"));
    let build = |locale| {
        let mut builder = context.compose_table_builder();
        builder.locale(locale);
        builder.buffer(&rules);
        builder.build(Vec::new())
    };
    let table = own_locale.and_then(build);
    (table.filter(|it| it.iter().next().is_some())).or_else(|| build("C"))
}

/// kbvm would find these files itself, but with no limit, and would block on a FIFO.
fn own_rules() -> Option<Vec<u8>> {
    let path = |variable| std::env::var_os(variable).map(PathBuf::from);
    let in_home = path("HOME").map(|home| home.join(".XCompose"));
    let mut paths = path("XCOMPOSEFILE").into_iter().chain(in_home);
    paths.find_map(|path| files::read_bytes(&path, MAX_FILE_BYTES).ok())
}
