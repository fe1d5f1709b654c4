//! Labelled values, as pages list them.

use std::borrow::Cow;

use serde::Serialize;

use super::page::Link;
use crate::manifest::fields;
use crate::text::{clip, escape};

/// With this many facts of this length a section stays under 40 KB; the JSON has the rest.
const FACTS: usize = 60;
const VALUE: usize = 1000;
const SECTION_BYTES: usize = 12_000;

#[derive(Serialize)]
pub struct Fact<'s> {
    label: Cow<'s, str>,
    value: Cow<'s, str>,
    /// Within the site.
    #[serde(skip_serializing_if = "Option::is_none")]
    href: Option<String>,
    /// Set when the value is itself a web address.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    web: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    code: bool,
}

#[derive(Default, Serialize)]
#[serde(transparent)]
pub struct Facts<'s> {
    list: Vec<Fact<'s>>,
    #[serde(skip)]
    bytes: usize,
}

impl<'s> Facts<'s> {
    fn push(
        &mut self,
        label: impl Into<Cow<'s, str>>,
        value: Cow<'s, str>,
        href: Option<String>,
        code: bool,
    ) -> &mut Self {
        let web = href.is_none() && escape::link(&value).is_some();
        let value = if web || value.len() <= VALUE { value } else { clip(&value, VALUE).into_owned().into() };
        let label = label.into();
        let was_full = self.bytes > SECTION_BYTES;
        self.bytes += label.len() + value.len() + SECTION_BYTES / FACTS / 2;
        match (was_full, self.bytes > SECTION_BYTES) {
            (true, _) => {}
            (false, true) => self.list.push(Fact {
                label: "…".into(),
                value: "The JSON has the rest.".into(),
                href: None,
                web: false,
                code: false,
            }),
            (false, false) => self.list.push(Fact { label, value, href, web, code }),
        }
        self
    }

    pub fn text(&mut self, label: impl Into<Cow<'s, str>>, value: impl Into<Cow<'s, str>>) -> &mut Self {
        self.push(label, value.into(), None, false)
    }

    /// Left out when there is no value.
    pub fn maybe(&mut self, label: &'s str, value: Option<impl Into<Cow<'s, str>>>) -> &mut Self {
        match value {
            Some(value) => self.text(label, value),
            None => self,
        }
    }

    pub fn code(&mut self, label: impl Into<Cow<'s, str>>, value: impl ToString) -> &mut Self {
        self.push(label, value.to_string().into(), None, true)
    }

    pub fn link(&mut self, label: &'s str, link: Link<'s>) -> &mut Self {
        self.push(label, link.text, Some(link.href), false)
    }

    /// Every field of a spec, so that none can be forgotten when the format grows.
    pub fn fields(&mut self, spec: &impl Serialize) -> &mut Self {
        for (path, value) in fields::flatten(spec).into_iter().filter(|(_, value)| value != "[]") {
            self.text(label(&path), value);
        }
        self
    }
}

/// "Warmup iterations" from `measurement.warmupIterations`. A parent that only groups fields is dropped.
fn label(path: &str) -> String {
    const GROUPS: [&str; 5] = ["measurement.", "hardware.", "software.", "settings.", "devicePolicy."];
    let path = GROUPS.iter().find_map(|group| path.strip_prefix(group)).unwrap_or(path);
    if let Some(variable) = path.strip_prefix("environmentVariables.") {
        return format!("${variable}");
    }
    let mut label = String::new();
    for c in path.chars() {
        match c {
            '.' => label.push(' '),
            c if label.is_empty() => label.extend(c.to_uppercase()),
            c if c.is_ascii_uppercase() => label.extend([' ', c.to_ascii_lowercase()]),
            c => label.push(c),
        }
    }
    label.replace("Cuda", "CUDA").replace("Ecc", "ECC")
}
