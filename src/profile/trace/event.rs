//! One event of a trace. Its values stay as JSON text, borrowed from the file, since most are never used.

use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

#[derive(Clone, Copy, PartialEq)]
pub enum Category {
    Kernel,
    Copy,
    Launch,
    Operator,
    Annotation,
    Other,
}

impl Category {
    /// The names with a capital are those of traces from 2021.
    fn of(json: &str) -> Self {
        match json.trim_matches('"') {
            "kernel" | "Kernel" => Self::Kernel,
            "gpu_memcpy" | "gpu_memset" | "Memcpy" | "Memset" => Self::Copy,
            "cuda_runtime" | "cuda_driver" | "Runtime" => Self::Launch,
            "cpu_op" | "Operator" => Self::Operator,
            "user_annotation" => Self::Annotation,
            _ => Self::Other,
        }
    }
}

/// A value that the event lacks is empty.
#[derive(Default)]
pub struct Event<'a> {
    pub category: Option<Category>,
    pub phase: &'a str,
    pub name: &'a str,
    pub process: &'a str,
    pub thread: &'a str,
    pub start: &'a str,
    pub duration: &'a str,
    pub correlation: &'a str,
    pub device: &'a str,
    pub bytes: &'a str,
    pub dims: &'a str,
    pub types: &'a str,
    pub strides: &'a str,
    pub values: &'a str,
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Key {
    Ph,
    Cat,
    Name,
    Pid,
    Tid,
    Ts,
    Dur,
    Args,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum ArgumentKey {
    Correlation,
    Device,
    Bytes,
    #[serde(rename = "Input Dims", alias = "Input dims")]
    Dims,
    #[serde(rename = "Input type")]
    Types,
    #[serde(rename = "Input Strides")]
    Strides,
    #[serde(rename = "Concrete Inputs")]
    Values,
    #[serde(other)]
    Other,
}

fn text<'a, M: MapAccess<'a>>(map: &mut M) -> Result<&'a str, M::Error> {
    map.next_value::<&RawValue>().map(RawValue::get)
}

/// Written out because derived code refuses a repeated key, and cannot skip the rest of an unwanted event.
impl<'a> Deserialize<'a> for Event<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EventVisitor)
    }
}

struct EventVisitor;

impl<'a> Visitor<'a> for EventVisitor {
    type Value = Event<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an event")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Event<'a>, M::Error> {
        let mut event = Event::default();
        while let Some(key) = map.next_key()? {
            match key {
                Key::Cat => event.category = Some(Category::of(text(&mut map)?)),
                Key::Ph => event.phase = text(&mut map)?,
                Key::Name => event.name = text(&mut map)?,
                Key::Pid => event.process = text(&mut map)?,
                Key::Tid => event.thread = text(&mut map)?,
                Key::Ts => event.start = text(&mut map)?,
                Key::Dur => event.duration = text(&mut map)?,
                Key::Args => map.next_value_seed(Arguments(&mut event))?,
                Key::Other => _ = map.next_value::<IgnoredAny>()?,
            }
            if event.category == Some(Category::Other) {
                while map.next_entry::<IgnoredAny, IgnoredAny>()?.is_some() {}
                break;
            }
        }
        Ok(event)
    }
}

/// Reads the object `args` into its event.
struct Arguments<'e, 'a>(&'e mut Event<'a>);

impl<'a> DeserializeSeed<'a> for Arguments<'_, 'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Arguments<'_, 'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an event's arguments")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<(), M::Error> {
        let Self(event) = self;
        while let Some(key) = map.next_key()? {
            match key {
                ArgumentKey::Correlation => event.correlation = text(&mut map)?,
                ArgumentKey::Device => event.device = text(&mut map)?,
                ArgumentKey::Bytes => event.bytes = text(&mut map)?,
                ArgumentKey::Dims => event.dims = text(&mut map)?,
                ArgumentKey::Types => event.types = text(&mut map)?,
                ArgumentKey::Strides => event.strides = text(&mut map)?,
                ArgumentKey::Values => event.values = text(&mut map)?,
                ArgumentKey::Other => _ = map.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }
}

/// A trace's microseconds as nanoseconds. A time since 1970 has more digits than a float holds, so the whole part
/// is read apart.
pub fn nanoseconds(microseconds: &str) -> Option<i64> {
    let (whole, fraction) = microseconds.split_once('.').unwrap_or((microseconds, "000"));
    if let (Ok(whole), Ok(thousandths), 3) = (whole.parse::<u64>(), fraction.parse::<u64>(), fraction.len()) {
        return whole.checked_mul(1000)?.checked_add(thousandths)?.try_into().ok();
    }
    let value: f64 = microseconds.parse().ok()?;
    (value.trunc() as i64).checked_mul(1000)?.checked_add((value.fract() * 1e3).round() as i64)
}

#[test]
fn times_keep_every_nanosecond() {
    assert_eq!(nanoseconds("1712345678901234.567"), Some(1_712_345_678_901_234_567));
    assert_eq!(nanoseconds("1623000000000001"), Some(1_623_000_000_000_001_000));
    assert_eq!(nanoseconds("5.97"), Some(5970));
    assert_eq!(nanoseconds("1.5e3"), Some(1_500_000));
    assert_eq!(nanoseconds("-2.250"), Some(-2250));
    assert_eq!([nanoseconds("1e300"), nanoseconds("null"), nanoseconds("")], [None; 3]);
}
