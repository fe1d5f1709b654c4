//! Flag values, checked by the same code that checks them in a manifest.

use jiff::Timestamp;
use jiff::civil::Date;

use crate::error::{Error, Result};
use crate::manifest::{Nanos, Scalar, Time, Token, split_unit};
use crate::text::quantity;

pub fn parsed<T: Scalar>(text: &str) -> Result<T, String> {
    T::parse(text).map_err(|fault| fault.to_string())
}

/// `NAME=VALUE`.
pub fn pair<T: Scalar>(text: &str) -> Result<(String, T), String> {
    let (name, value) = text.split_once('=').ok_or("write NAME=VALUE, as in tokens=2048")?;
    Ok((parsed::<Token>(name)?.to_string(), parsed(value)?))
}

/// A bare number is nanoseconds in a manifest, but on the command line it is more likely a slip.
pub fn duration(text: &str) -> Result<Nanos, String> {
    match split_unit(text) {
        (_, None) => Err("give a unit too: ns, us, ms or s, as in 8.12us".into()),
        _ => parsed(text)
            .and_then(|time: Nanos| if time.0 > 0 { Ok(time) } else { Err("a time must be above zero".into()) }),
    }
}

pub fn time_unit(text: &str) -> Result<f64, String> {
    quantity::nanoseconds_in(&text.trim().to_lowercase()).ok_or_else(|| "use ns, us, ms or s".into())
}

pub fn address(text: &str) -> Result<String, String> {
    crate::config::address(text).map_err(|fault| fault.to_string())
}

/// The date that staleness is judged by: the flag, else `SOURCE_DATE_EPOCH`, else today in UTC.
pub fn as_of(flag: Option<&Time>) -> Result<Date> {
    let fixed = |seconds: String| {
        let time = seconds.trim().parse().ok().and_then(|seconds| Timestamp::from_second(seconds).ok());
        time.map(Time::at)
            .ok_or_else(|| Error::usage("SOURCE_DATE_EPOCH must be a whole number of seconds since 1970."))
    };
    let environment = || {
        std::env::var("SOURCE_DATE_EPOCH")
            .ok()
            .filter(|seconds| !seconds.is_empty())
            .map_or_else(|| Ok(Time::now()), fixed)
    };
    Ok(flag.cloned().map_or_else(environment, Ok)?.date())
}
