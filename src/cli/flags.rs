//! Flag values, checked by the same code that checks them in a manifest.

use jiff::Timestamp;
use jiff::civil::Date;
pub use kernelindex_core::author::flag::{Pair, pair, parsed};
use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::base::quantity;
use kernelindex_core::base::text::suggest;
use kernelindex_core::manifest::{Nanos, Time, is_license, split_unit};

/// A bare number is nanoseconds in a manifest, but on the command line it is more likely a slip.
pub fn duration(text: &str) -> Result<Nanos, String> {
    let (_, unit) = split_unit(text);
    if unit.is_none() {
        return Err("give a unit too: ns, us, ms or s, as in 8.12us".into());
    }
    let time: Nanos = parsed(text)?;
    if time.0 > 0 { Ok(time) } else { Err("a time must be above zero".into()) }
}

pub fn time_unit(text: &str) -> Result<f64, String> {
    quantity::nanoseconds_in(&text.trim().to_lowercase()).ok_or_else(|| "use ns, us, ms or s".into())
}

pub fn percent(text: &str) -> Result<f64, String> {
    let number = text.trim().trim_end_matches('%').parse().ok();
    number
        .filter(|number: &f64| number.is_finite() && *number >= 0.0)
        .ok_or_else(|| "give a percentage, as in 10".into())
}

pub fn address(text: &str) -> Result<String, String> {
    kernelindex_core::catalog::settings::address(text).map_err(|fault| fault.to_string())
}

pub fn license(text: &str) -> Result<String, String> {
    if is_license(text) {
        return Ok(text.to_owned());
    }
    let known = spdx::identifiers::LICENSES.iter().map(|license| license.name);
    let hint = suggest(text, known, "Write one such as MIT or Apache-2.0.");
    Err(format!("this is not an SPDX licence expression. {hint}"))
}

/// The date that staleness is judged by: the flag, else `SOURCE_DATE_EPOCH`, else today in UTC.
pub fn as_of(flag: Option<&Time>) -> Result<Date> {
    if let Some(time) = flag {
        return Ok(time.date());
    }
    let seconds = std::env::var("SOURCE_DATE_EPOCH").unwrap_or_default();
    if seconds.is_empty() {
        return Ok(Time::now().date());
    }
    match seconds.trim().parse().map(Timestamp::from_second) {
        Ok(Ok(instant)) => Ok(Time::at(instant).date()),
        _ => Err(Error::usage("SOURCE_DATE_EPOCH must be a whole number of seconds since 1970.")),
    }
}
