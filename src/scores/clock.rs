//! The present moment and the local time zone, as a value.

use std::time::SystemTime;

use chrono::{DateTime, Local, NaiveDate, NaiveDateTime, NaiveTime, TimeZone, Timelike};

pub const HOUR: i64 = 3600;
pub const DAY: i64 = 24 * HOUR;
/// A score from this hour on stays in today's table until `NOON` the next day.
const LATE_EVENING: u32 = 21;
const NOON: u32 = 12;
/// The day on which the clocks go back. No score stays in today's table for longer.
const LONGEST_DAY: i64 = 25 * HOUR;

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// Unix time.
    pub now: i64,
    /// How many seconds local time is ahead of UTC at a given Unix time.
    pub zone: fn(i64) -> i64,
}

impl Clock {
    pub fn system() -> Self {
        let zone = |stamp| {
            let time = Local.timestamp_opt(stamp, 0).single();
            time.map_or(0, |time| time.offset().local_minus_utc().into())
        };
        // The score files of xmris 4 have no form for an earlier time.
        let now = Self::stamp(SystemTime::now()).max(0);
        Self { now, zone }
    }

    /// Unix time. Chrono's own conversions panic on a clock before 1970, and on a far file date.
    pub fn stamp(time: SystemTime) -> i64 {
        match time.duration_since(SystemTime::UNIX_EPOCH) {
            Ok(after) => 0_i64.saturating_add_unsigned(after.as_secs()),
            Err(before) => 0_i64.saturating_sub_unsigned(before.duration().as_secs()),
        }
    }

    /// The local time of a stamp. It is clamped to the years 1 to 9999.
    pub fn local(&self, stamp: i64) -> NaiveDateTime {
        const YEARS_1_TO_9999: (i64, i64) = (-62_135_510_400, 253_402_214_400);
        let stamp = stamp.clamp(YEARS_1_TO_9999.0, YEARS_1_TO_9999.1);
        let shifted = DateTime::from_timestamp(stamp + (self.zone)(stamp), 0);
        shifted.unwrap_or_default().naive_utc()
    }

    /// The first stamp that may be today's in some time zone, at `now` or later.
    pub(super) fn earliest_today(now: i64) -> i64 {
        now.saturating_sub(LONGEST_DAY)
    }

    /// Stamps that have the same date and lateness leave today's table together.
    pub(super) fn period(&self, stamp: i64) -> (NaiveDate, bool) {
        let time = self.local(stamp);
        (time.date(), time.hour() >= LATE_EVENING)
    }

    /// Whether a stamp belongs in today's table.
    pub(super) fn is_today(&self, stamp: i64) -> bool {
        if stamp.abs_diff(self.now) > LONGEST_DAY.unsigned_abs() {
            return false;
        }
        let (then, now) = (self.local(stamp), self.local(self.now));
        let last_night = then.date().succ_opt() == Some(now.date()) && then.hour() >= LATE_EVENING;
        then.date() == now.date() || (last_night && now.hour() < NOON)
    }

    /// The first moment of a local day, even where the clocks change at midnight.
    pub(super) fn start_of(&self, date: NaiveDate) -> i64 {
        let midnight = date.and_time(NaiveTime::MIN).and_utc().timestamp();
        let [before, after] = [-DAY, DAY].map(|away| midnight - (self.zone)(midnight + away));
        let earlier = before.min(after);
        if self.local(earlier).date() >= date {
            earlier
        } else {
            before.max(after)
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub fn utc(text: &str) -> i64 {
        let time = NaiveDateTime::parse_from_str(text, "%F %R").unwrap();
        time.and_utc().timestamp()
    }

    /// An hour ahead in summer, with both changes at local midnight.
    fn summer_time(stamp: i64) -> i64 {
        HOUR * i64::from((utc("2024-03-31 00:00")..utc("2024-10-26 23:00")).contains(&stamp))
    }

    #[test]
    fn evening_scores_last_until_noon() {
        let cases = [
            ("2024-01-10 00:00", "2024-01-10 23:59", true),
            ("2024-01-10 20:59", "2024-01-11 00:00", false),
            ("2024-01-10 21:00", "2024-01-11 11:59", true),
            ("2024-01-10 23:59", "2024-01-11 12:00", false),
            ("2023-12-31 21:00", "2024-01-01 11:59", true),
            ("2023-01-10 10:00", "2024-01-10 11:00", false),
            // Noon is 11:00 UTC once the clocks have gone forward, and 21:00 is 20:00 until they
            // go back.
            ("2024-03-30 21:00", "2024-03-31 10:59", true),
            ("2024-03-30 21:00", "2024-03-31 11:00", false),
            ("2024-10-26 20:00", "2024-10-27 11:59", true),
            ("2024-10-26 19:59", "2024-10-27 01:00", false),
            ("2024-10-25 23:00", "2024-10-26 23:59", true),
        ];
        for (then, now, fresh) in cases {
            let clock = Clock {
                now: utc(now),
                zone: summer_time,
            };
            assert_eq!(clock.is_today(utc(then)), fresh, "{then} at {now}");
        }
    }

    #[test]
    fn days_start_at_local_midnight_or_as_soon_after_as_exists() {
        let clock = Clock {
            now: 0,
            zone: summer_time,
        };
        let start = |date: &str| clock.start_of(date.parse().unwrap());
        assert_eq!(start("2024-07-01"), utc("2024-06-30 23:00"));
        assert_eq!(start("2024-03-31"), utc("2024-03-31 00:00"));
        assert_eq!(start("2024-04-01"), utc("2024-03-31 23:00"));
        assert_eq!(start("2024-10-27"), utc("2024-10-27 00:00"));
    }

    #[test]
    fn system_times_before_1970_and_far_ahead_have_a_date() {
        let clock = Clock {
            now: 0,
            zone: |_| 0,
        };
        let date = |time| clock.local(Clock::stamp(time)).date().to_string();
        let (epoch, seconds) = (SystemTime::UNIX_EPOCH, std::time::Duration::from_secs);
        assert_eq!(date(epoch - seconds(1)), "1969-12-31");
        assert_eq!(date(epoch + seconds(1 << 60)), "9999-12-31");
    }

    #[test]
    fn absurd_stamps_have_a_date() {
        let clock = Clock::system();
        assert!(clock.local(i64::MIN) < clock.local(i64::MAX));
        assert!(!clock.is_today(i64::MIN));
    }
}
