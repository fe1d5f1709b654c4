//! Identity: SHA-256 over RFC 8785 JSON. The only code that hashes.

use std::fmt;
use std::hash::{Hash, Hasher};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sha2::{Digest as _, Sha256};

use super::canonical;
use super::schema::schema;

const PREFIX: &str = "sha256:";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Digest([u8; 32]);

/// The first 16 hex digits of a digest: an object's address on the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Id([u8; 8]);

impl Digest {
    /// The digest of a value's canonical JSON. Manifests hold only finite numbers and exact
    /// integers, which is what makes that JSON lossless.
    pub fn of(value: &impl Serialize) -> Self {
        Self::of_bytes(&canonical::json(value))
    }

    pub fn of_bytes(bytes: &[u8]) -> Self {
        Self(Sha256::digest(bytes).into())
    }

    /// Reads `sha256:` and 64 hex digits, in either letter case.
    pub fn parse(text: &str) -> Option<Self> {
        let (prefix, hex) = text.split_at_checked(PREFIX.len())?;
        if !prefix.eq_ignore_ascii_case(PREFIX) {
            return None;
        }
        from_hex(hex).map(Self)
    }

    #[inline]
    pub fn id(&self) -> Id {
        Id(std::array::from_fn(|index| self.0[index]))
    }

    /// All 64 hex digits, without the prefix.
    pub fn hex(&self) -> String {
        const_hex::encode(self.0)
    }

    /// Eight hex digits, to keep generated names apart.
    pub fn short(&self) -> String {
        const_hex::encode(&self.0[..4])
    }
}

/// Its first bytes are as good a key as all of them.
impl Hash for Digest {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(u64::from_ne_bytes(self.id().0));
    }
}

impl Id {
    /// Appends its digits, in less time than `format!` takes.
    pub fn append_to(self, text: &mut String) {
        text.push_str(const_hex::Buffer::<8>::new().format(&self.0));
    }

    pub fn parse(text: &str) -> Option<Self> {
        from_hex(text).map(Self)
    }
}

/// Exactly `N` bytes. The length rules out the `0x` that the library would pass over.
fn from_hex<const N: usize>(text: &str) -> Option<[u8; N]> {
    if text.len() != 2 * N {
        return None;
    }
    const_hex::decode_to_array(text).ok()
}

/// The name that git gives a file with these bytes.
pub fn git_blob(bytes: &[u8], sha256: bool) -> String {
    fn name<H: sha2::Digest>(bytes: &[u8]) -> String {
        const_hex::encode(H::new().chain_update(format!("blob {}\0", bytes.len())).chain_update(bytes).finalize())
    }
    if sha256 { name::<Sha256>(bytes) } else { name::<sha1::Sha1>(bytes) }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(PREFIX)?;
        f.write_str(const_hex::Buffer::<32>::new().format(&self.0))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(const_hex::Buffer::<8>::new().format(&self.0))
    }
}

impl Serialize for Digest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(const_hex::Buffer::<8>::new().format(&self.0))
    }
}

impl<'de> Deserialize<'de> for Digest {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("expected `sha256:` and 64 hex digits"))
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("expected 16 hex digits"))
    }
}

schema!(Digest, {"type": "string", "pattern": "^sha256:[0-9a-f]{64}$"});
schema!(Id, {"type": "string", "pattern": "^[0-9a-f]{16}$"});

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
        assert_eq!(String::from_utf8(canonical::json(&value)).unwrap(), expected);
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
            assert_eq!(canonical::json(&input), std::fs::read(pairs.join("output").join(entry.file_name())).unwrap());
            checked += 1;
        }
        assert_eq!(checked, 6);
    }
}
