//! Whether a game's shared files can be locked and read.

use std::time::{Duration, Instant};

use super::Diagnosis;
use crate::base::os;
use crate::base::text::shell_word;
use crate::scores::error::Cause;
use crate::scores::locations::Locations;
use crate::scores::lock::Access;
use crate::scores::recordings::archive::Archive;
use crate::scores::score_file::{IfAbsent, ScoreFile, State};

/// No game of ours holds a lock for so long.
const MAX_LOCK_TIME: Duration = Duration::from_secs(2);
const START_AFRESH: &str = "cp -a {} {}.old && : > {}";

pub fn check(locations: &Locations, diagnosis: &mut Diagnosis) {
    let spec = locations.spec;
    let (location, format) = (
        locations.shared(&spec.table_file()),
        spec.layout.table_format(),
    );
    let deadline = Instant::now() + MAX_LOCK_TIME;
    let table = ScoreFile::open(location, format, IfAbsent::Leave, Some(deadline));
    let path = table.path();
    match &table.state {
        State::Busy(Cause::Locked) => match os::lock_holder(path) {
            Some(pid) => {
                let cause = format!("locked by process {pid}, so scores wait");
                diagnosis.add(path, cause, &format!("kill {pid}"));
            }
            // `fuser` would name every running game too, since each has the file open.
            None => {
                let remedy = "lslocks --notruncate | grep -F {}  # then end that process";
                diagnosis.add(path, "locked by another program", remedy);
            }
        },
        State::Busy(cause) => {
            let cause = format!("cannot be locked: {cause}");
            diagnosis.add(path, cause, "systemctl start rpc-statd  # if it is on NFS");
        }
        State::Unusable(cause) if is_in_contents(cause) => diagnosis.add(path, cause, START_AFRESH),
        _ => {}
    }
    if let Some(damage) = table.damage() {
        let (game, directory) = (spec.name, shell_word(&locations.directory));
        let cause = format!("damaged at line {}: {}", damage.line, damage.cause);
        let command = format!("xarcade scores --game {game} --dir {directory} expire 1000years");
        let remedy = format!("{command}  # drops nothing, and rewrites the good lines");
        diagnosis.add(path, cause, &remedy);
    }
    if let Some(location) = locations.archive()
        && let Err(cause) = Archive::open(&location, Access::Read)
        && is_in_contents(&cause)
    {
        diagnosis.add(&location.path, cause, START_AFRESH);
    }
    if let Some(name) = spec.layout.lock_file() {
        let path = locations.directory.join(name);
        let made = path.symlink_metadata().and_then(|it| it.modified()).ok();
        if made.is_some_and(|it| it.elapsed().is_ok_and(|age| age > 2 * MAX_LOCK_TIME)) {
            diagnosis.add(&path, "a lock file that was left behind", "rm {}");
        }
    }
}

/// The other causes are faults of the file's kind or mode, which are reported already.
fn is_in_contents(cause: &Cause) -> bool {
    matches!(
        cause,
        Cause::TooManyBytes(_) | Cause::TooManyLines(_) | Cause::Format(_) | Cause::NotRecordings
    )
}
