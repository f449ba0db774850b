use std::fmt;

use time::{Month, UtcDateTime};

/// A moment from 1980 to 2199. Files with other dates have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    unix_ms: i64,
    local: bool,
}

impl Date {
    /// From milliseconds since 1970 began in UTC.
    pub fn from_unix_ms(unix_ms: i64) -> Option<Self> {
        (315_532_800_000..7_258_118_400_000)
            .contains(&unix_ms)
            .then_some(Self { unix_ms, local: false })
    }

    /// Milliseconds since 1970 began, on the player's clock if the date [is local](Date::is_local).
    pub fn unix_ms(self) -> i64 {
        self.unix_ms
    }

    /// Whether the file gives the time on the player's clock, in an unknown zone.
    pub fn is_local(self) -> bool {
        self.local
    }

    pub(crate) fn local(year: u32, [month, day, hour, minute, second]: [u32; 5]) -> Option<Self> {
        let small = |number: u32| u8::try_from(number).ok();
        let month = Month::try_from(small(month)?).ok()?;
        let date =
            time::Date::from_calendar_date(year.try_into().ok()?, month, small(day)?).ok()?;
        let moment = date.with_hms(small(hour)?, small(minute)?, small(second)?).ok()?;
        let unix_ms = Self::from_unix_ms(moment.as_utc().unix_timestamp() * 1000)?.unix_ms;
        Some(Self { unix_ms, local: true })
    }

    /// Reads `2021-05-23T17:55:44`, with or without a `Z`, Arbiter's `23.5.2021.17:55:44:6659`, or
    /// Unix time. A date such as `05/06/2021` could be either of two days, and so is none.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let whole = text.split_once('.').filter(|(_, rest)| rest.parse::<u64>().is_ok());
        if let Ok(unix) = whole.map_or(text, |(whole, _)| whole).parse::<i64>() {
            // In seconds, milliseconds or microseconds. Only one falls between 1980 and 2199.
            let readings = [unix.saturating_mul(1000), unix, unix / 1000];
            return readings.into_iter().find_map(Self::from_unix_ms);
        }
        let words =
            text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|word| !word.is_empty());
        let numbers: Vec<u32> =
            words.take(6).map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let [first, second, third, hour, minute, seconds] = *numbers else { return None };
        let [year, month, day] = match (first, text.contains('/')) {
            (1000.., _) => [first, second, third],
            (..=12, true) if second > 12 => [third, first, second],
            (..=12, true) if first != second => return None,
            _ => [third, second, first],
        };
        let has = |word: &str| text.to_ascii_uppercase().contains(word);
        let hour =
            if has("AM") || has("PM") { hour % 12 + 12 * u32::from(has("PM")) } else { hour };
        let date = Self::local(year, [month, day, hour, minute, seconds])?;
        Some(Self { local: !text.ends_with(['Z', 'z']), ..date })
    }
}

/// Writes ISO 8601 to the second, such as `2021-05-23T17:55:44Z`. A local date has no `Z`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moment =
            UtcDateTime::from_unix_timestamp(self.unix_ms / 1000).map_err(|_| fmt::Error)?;
        let (year, month, day) = moment.to_calendar_date();
        let (hour, minute, second) = moment.as_hms();
        let month = u8::from(month);
        let zone = if self.local { "" } else { "Z" };
        write!(f, "{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}{zone}")
    }
}
