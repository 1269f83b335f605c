use std::{cmp::Ordering, error::Error, fmt, str::FromStr, time::Duration};

const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// A tick rate, frame rate or refresh rate, stored as an exact ratio from 0.01 to 10,000 Hz.
///
/// A sixtieth of a second is not a whole number of nanoseconds, so a loop that adds up a rounded
/// period drifts. A `Rate` keeps the ratio, and rounds only the final result of a calculation.
///
/// ```
/// # use std::time::Duration;
/// # use timestep_lab::timing::Rate;
/// let ntsc: Rate = "60000/1001".parse()?;
/// assert_eq!(ntsc.count_in(Duration::from_secs(1001)), 60_000);
/// assert!("59.94".parse::<Rate>()? < ntsc);
/// # Ok::<(), timestep_lab::timing::RateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rate {
    // The fraction is kept in lowest terms, so that equal rates have equal fields.
    count: u64,
    seconds: u64,
}

impl Rate {
    /// Creates a rate from a whole number of hertz. This is meant for constants; for user input,
    /// use [`Rate::new`] or `parse`, which return an error instead of panicking.
    ///
    /// # Panics
    ///
    /// Panics if `hz` is 0 or above 10,000. In a `const`, that is a compile error.
    ///
    /// ```
    /// # use timestep_lab::timing::Rate;
    /// const TICK_RATE: Rate = Rate::hz(60);
    /// assert_eq!(TICK_RATE.to_string(), "60");
    /// ```
    pub const fn hz(hz: u32) -> Self {
        match Self::new(hz as u64, 1) {
            Ok(rate) => rate,
            Err(_) => panic!("a whole rate must be from 1 to 10,000 Hz"),
        }
    }

    /// Creates a rate of `count / seconds` hertz.
    ///
    /// # Errors
    ///
    /// Returns [`RateError::OutOfRange`] if the rate is below 0.01 Hz or above 10,000 Hz.
    ///
    /// ```
    /// # use timestep_lab::timing::Rate;
    /// assert_eq!(Rate::new(120, 2), Ok(Rate::hz(60)));
    /// assert!(Rate::new(0, 1).is_err());
    /// ```
    pub const fn new(count: u64, seconds: u64) -> Result<Self, RateError> {
        let (wide_count, wide_seconds) = (count as u128, seconds as u128);
        if seconds == 0 || wide_count * 100 < wide_seconds || wide_count > wide_seconds * 10_000 {
            return Err(RateError::OutOfRange);
        }
        let (mut divisor, mut rest) = (count, seconds);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Ok(Self { count: count / divisor, seconds: seconds / divisor })
    }

    /// The rate in hertz. It may be rounded, so use it only for display.
    ///
    /// ```
    /// # use timestep_lab::timing::Rate;
    /// assert_eq!(Rate::new(1, 4).map(Rate::as_hz), Ok(0.25));
    /// ```
    pub fn as_hz(self) -> f64 {
        self.count as f64 / self.seconds as f64
    }

    /// The rate of every `divisor`th period, such as the frame rate that a swap interval gives. It
    /// is `None` if the result is not a valid rate.
    ///
    /// ```
    /// # use timestep_lab::timing::Rate;
    /// assert_eq!(Rate::hz(60).checked_div(2), Some(Rate::hz(30)));
    /// assert_eq!(Rate::hz(60).checked_div(0), None);
    /// ```
    pub fn checked_div(self, divisor: u32) -> Option<Self> {
        Self::new(self.count, self.seconds.checked_mul(divisor.into())?).ok()
    }

    /// One period in seconds, which is the step to pass to your physics. It is rounded, so use
    /// [`Rate::duration_of`] to keep time instead of adding it up.
    ///
    /// ```
    /// # use timestep_lab::timing::Rate;
    /// assert_eq!(Rate::hz(50).period_secs(), 0.02);
    /// ```
    pub fn period_secs(self) -> f64 {
        self.seconds as f64 / self.count as f64
    }

    /// How long `periods` periods last, rounded up to a nanosecond.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use timestep_lab::timing::Rate;
    /// assert_eq!(Rate::hz(60).duration_of(1), Duration::from_nanos(16_666_667));
    /// assert_eq!(Rate::hz(60).duration_of(60), Duration::from_secs(1));
    /// ```
    pub fn duration_of(self, periods: u64) -> Duration {
        from_nanos(self.scaled_periods(periods).div_ceil(self.count.into()))
    }

    /// How many whole periods fit in `time`.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use timestep_lab::timing::Rate;
    /// assert_eq!(Rate::hz(60).count_in(Duration::from_millis(49)), 2);
    /// assert_eq!(Rate::hz(60).count_in(Duration::from_millis(50)), 3);
    /// ```
    pub fn count_in(self, time: Duration) -> u64 {
        // The cast is safe: 10,000 periods a second for 584 years fit easily in a u64.
        (self.scaled_time(time) / self.scaled_periods(1)) as u64
    }

    /// The same as [`Rate::duration_of`], but rounded down.
    pub(super) fn duration_within(self, periods: u64) -> Duration {
        from_nanos(self.scaled_periods(periods) / u128::from(self.count))
    }

    /// Returns `time / period - periods`, or 0 if that would be negative.
    pub(super) fn periods_past(self, periods: u64, time: Duration) -> f64 {
        let past = self.scaled_time(time).saturating_sub(self.scaled_periods(periods));
        past as f64 / self.scaled_periods(1) as f64
    }

    /// Whether `time` is at least half a period after the end of `periods` periods.
    pub(super) fn is_half_past(self, periods: u64, time: Duration) -> bool {
        let past = self.scaled_time(time).saturating_sub(self.scaled_periods(periods));
        past >= self.scaled_periods(1) / 2
    }

    /// Whether `time` holds at least this many periods.
    pub(super) fn has_passed(self, periods: u64, time: Duration) -> bool {
        self.scaled_time(time) >= self.scaled_periods(periods)
    }

    // "Scaled" values are nanoseconds multiplied by `count`. In that unit, both a time and a period
    // are whole numbers, so they can be compared and divided exactly.
    fn scaled_time(self, time: Duration) -> u128 {
        time.as_nanos().min(u64::MAX.into()) * u128::from(self.count)
    }

    fn scaled_periods(self, periods: u64) -> u128 {
        (u128::from(self.seconds) * NANOS_PER_SECOND).saturating_mul(periods.into())
    }
}

fn from_nanos(nanos: u128) -> Duration {
    Duration::from_nanos(nanos.try_into().unwrap_or(u64::MAX))
}

impl Ord for Rate {
    fn cmp(&self, other: &Self) -> Ordering {
        let cross = |a: &Self, b: &Self| u128::from(a.count) * u128::from(b.seconds);
        cross(self, other).cmp(&cross(other, self))
    }
}

impl PartialOrd for Rate {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Reads `60`, `59.94` or `60000/1001`, exactly.
impl FromStr for Rate {
    type Err = RateError;

    fn from_str(text: &str) -> Result<Self, RateError> {
        let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
        let (numerator, numerator_scale) = parse_decimal(numerator)?;
        let (denominator, denominator_scale) = parse_decimal(denominator)?;
        let product = |a: u64, b| a.checked_mul(b).ok_or(RateError::TooManyDigits);
        Self::new(product(numerator, denominator_scale)?, product(denominator, numerator_scale)?)
    }
}

/// Parses a decimal into a numerator and a power of ten: "59.94" becomes (5994, 100).
fn parse_decimal(text: &str) -> Result<(u64, u64), RateError> {
    let text = text.trim();
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits = || whole.bytes().chain(fraction.bytes());
    if digits().next().is_none() || !digits().all(|digit| digit.is_ascii_digit()) {
        return Err(RateError::Unreadable);
    }
    let fraction = fraction.trim_end_matches('0');
    let value = whole
        .bytes()
        .chain(fraction.bytes())
        .try_fold(0_u64, |value, digit| value.checked_mul(10)?.checked_add((digit - b'0').into()));
    let scale = fraction.bytes().try_fold(1_u64, |scale, _| scale.checked_mul(10));
    value.zip(scale).ok_or(RateError::TooManyDigits)
}

/// Writes a short decimal if that is exact, and a ratio otherwise, so that parsing the text gives
/// the same rate.
impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if 1_000_000 % self.seconds == 0 {
            self.as_hz().fmt(f)
        } else {
            f.pad(&format!("{}/{}", self.count, self.seconds))
        }
    }
}

/// The reason why a [`Rate`] could not be created or parsed.
///
/// ```
/// # use timestep_lab::timing::{Rate, RateError};
/// assert_eq!("fast".parse::<Rate>(), Err(RateError::Unreadable));
/// assert_eq!("0".parse::<Rate>(), Err(RateError::OutOfRange));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RateError {
    /// The text is neither a plain decimal nor a ratio of two decimals.
    Unreadable,
    /// The rate is below 0.01 Hz or above 10,000 Hz.
    OutOfRange,
    /// The text has more digits than can be stored exactly. The limit is about 19.
    TooManyDigits,
}

impl fmt::Display for RateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unreadable => "write a rate from 0.01 to 10000 Hz as 60, 59.94 or 60000/1001",
            Self::OutOfRange => "a rate must be from 0.01 to 10000 Hz",
            Self::TooManyDigits => "too many digits: write a rate from 0.01 to 10000 Hz with fewer",
        })
    }
}

impl Error for RateError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_and_ratios_are_read_exactly() {
        assert_eq!("59.94".parse(), Rate::new(2997, 50));
        assert_eq!("1/6".parse(), Rate::new(1, 6));
        assert_eq!("1.5/0.5".parse(), Ok(Rate::hz(3)));
        assert_eq!("60.000000000000000000000000".parse(), Ok(Rate::hz(60)));
        assert_eq!(".01".parse(), Rate::new(1, 100));
        assert!("59.94005994005994".parse::<Rate>().is_ok());
    }

    #[test]
    fn wrong_rates_say_what_is_wrong() {
        for text in ["", ".", "-1", "NaN", "1e99", "6 0", "1/2/3", "59,94", "1.2.3"] {
            assert_eq!(text.parse::<Rate>(), Err(RateError::Unreadable), "{text}");
        }
        for text in ["0", "1/0", "0/0", "0.0099", "10000.1"] {
            assert_eq!(text.parse::<Rate>(), Err(RateError::OutOfRange), "{text}");
        }
        assert_eq!("9".repeat(30).parse::<Rate>(), Err(RateError::TooManyDigits));
    }

    #[test]
    fn a_parsed_rate_is_displayed_as_it_was_written() {
        for text in ["60", "59.94", "60000/1001", "1/6", "0.01", "10000", "9999.999999"] {
            assert_eq!(text.parse::<Rate>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn the_longest_duration_does_not_overflow() {
        let rate = Rate::new(u64::MAX, u64::MAX - 1).unwrap();
        assert_eq!(rate.count_in(Duration::MAX), 18_446_744_073);
        assert_eq!(rate.duration_of(u64::MAX), Duration::from_nanos(u64::MAX));
    }
}
