//! Identity: SHA-256 over RFC 8785 JSON. The only code that hashes.

use std::fmt;

use serde::{Serialize, Serializer};
use sha2::{Digest as _, Sha256};

const PREFIX: &str = "sha256:";

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Digest([u8; 32]);

/// The first 16 hex digits of a digest: an object's address on the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Id(u64);

impl Digest {
    /// The digest of a value's canonical JSON. Manifests hold only finite numbers and exact
    /// integers, which is what makes that JSON lossless.
    pub fn of(value: &impl Serialize) -> Self {
        Self::of_bytes(&canonical(value))
    }

    pub fn of_bytes(bytes: &[u8]) -> Self {
        Self(Sha256::digest(bytes).into())
    }

    /// Reads `sha256:` and 64 hex digits, in either letter case.
    pub fn parse(text: &str) -> Option<Self> {
        let (prefix, hex) = text.split_at_checked(PREFIX.len())?;
        if !prefix.eq_ignore_ascii_case(PREFIX) || hex.len() != 64 {
            return None;
        }
        let mut bytes = [0; 32];
        for (byte, pair) in bytes.iter_mut().zip(hex.as_bytes().chunks(2)) {
            *byte = (char::from(pair[0]).to_digit(16)? * 16 + char::from(pair[1]).to_digit(16)?) as u8;
        }
        Some(Self(bytes))
    }

    pub fn id(&self) -> Id {
        Id(u64::from_be_bytes(std::array::from_fn(|i| self.0[i])))
    }

    /// Eight hex digits, to keep generated names apart.
    pub fn short(&self) -> String {
        hex(&self.0[..4])
    }

    fn with_text<T>(&self, use_text: impl FnOnce(&str) -> T) -> T {
        let mut text = [0; 71];
        text[..7].copy_from_slice(PREFIX.as_bytes());
        use_text(fill_hex(&self.0, &mut text))
    }
}

impl Id {
    pub fn parse(text: &str) -> Option<Self> {
        let hex = text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        u64::from_str_radix(text, 16).ok().filter(|_| hex).map(Self)
    }

    fn with_text<T>(self, use_text: impl FnOnce(&str) -> T) -> T {
        use_text(fill_hex(&self.0.to_be_bytes(), &mut [0; 16]))
    }
}

pub fn canonical(value: &impl Serialize) -> Vec<u8> {
    serde_json_canonicalizer::to_vec(value).expect("hashed values have text keys and finite numbers")
}

/// The name that git gives a file with these bytes.
pub fn git_blob(bytes: &[u8], sha256: bool) -> String {
    fn name<H: sha2::Digest>(bytes: &[u8]) -> String {
        hex(&H::new().chain_update(format!("blob {}\0", bytes.len())).chain_update(bytes).finalize())
    }
    if sha256 { name::<Sha256>(bytes) } else { name::<sha1::Sha1>(bytes) }
}

fn hex(bytes: &[u8]) -> String {
    fill_hex(bytes, &mut vec![0; bytes.len() * 2]).to_owned()
}

/// Writes `bytes` as hex at the end of `text`, whose start is ASCII already.
fn fill_hex<'a>(bytes: &[u8], text: &'a mut [u8]) -> &'a str {
    const DIGITS: &[u8; 16] = b"0123456789abcdef";
    let start = text.len() - bytes.len() * 2;
    for (byte, pair) in bytes.iter().zip(text[start..].chunks_exact_mut(2)) {
        pair[0] = DIGITS[usize::from(byte >> 4)];
        pair[1] = DIGITS[usize::from(byte & 15)];
    }
    str::from_utf8(text).expect("hex digits are ASCII")
}

macro_rules! written_as_text {
    ($($name:ident: $pattern:literal),*) => {$(
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.with_text(|text| f.pad(text))
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.with_text(|text| serializer.serialize_str(text))
            }
        }

        crate::manifest::schema!($name, {"type": "string", "pattern": $pattern});
    )*};
}

written_as_text!(Digest: "^sha256:[0-9a-f]{64}$", Id: "^[0-9a-f]{16}$");

impl fmt::Debug for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_sort_by_utf16_and_numbers_print_as_in_javascript() {
        let value = serde_json::json!({"\u{fb33}": 1e21, "\u{1f600}": 12.0, "a": [1e-7, 0.000001, -0.0, "\u{1}\n/"]});
        let expected = "{\"a\":[1e-7,0.000001,0,\"\\u0001\\n/\"],\"\u{1f600}\":12,\"\u{fb33}\":1e+21}";
        assert_eq!(String::from_utf8(canonical(&value)).unwrap(), expected);
    }

    #[test]
    fn blob_names_are_gits() {
        assert_eq!(git_blob(b"", false), "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391");
    }

    #[test]
    #[ignore = "needs the conformance data"]
    fn rfc_8785_pairs() {
        let data = std::env::var("KERNELINDEX_TEST_DATA").expect("KERNELINDEX_TEST_DATA");
        let pairs = std::path::Path::new(&data).join("conformance/rfc8785");
        let mut checked = 0;
        for entry in std::fs::read_dir(pairs.join("input")).unwrap().flatten() {
            let input: serde_json::Value = serde_json::from_slice(&std::fs::read(entry.path()).unwrap()).unwrap();
            assert_eq!(canonical(&input), std::fs::read(pairs.join("output").join(entry.file_name())).unwrap());
            checked += 1;
        }
        assert_eq!(checked, 6);
    }
}
