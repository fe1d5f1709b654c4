//! What `import` was pointed at, and readers for the shapes that result files have.

pub mod csv;
pub mod json;

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::Fault;
use crate::error::{During, Error, Result};
use crate::limits;
use crate::store;
use crate::text::decode::decode;

pub struct Input {
    pub path: PathBuf,
    pub name: Arc<str>,
    pub content: Content,
}

pub enum Content {
    Folder,
    Text(String),
    /// A catalog export that is read a line at a time.
    Stream {
        compressed: bool,
    },
}

impl Input {
    pub fn open(path: &Path) -> Result<Self> {
        let input = |content| Self { path: path.to_owned(), name: path.to_string_lossy().into(), content };
        let found = std::fs::metadata(path).during("read", path)?;
        if found.is_dir() {
            return Ok(input(Content::Folder));
        }
        if found.is_file() {
            let mut start = Vec::new();
            std::fs::File::open(path).and_then(|file| file.take(16).read_to_end(&mut start)).during("read", path)?;
            let compressed = start.starts_with(&[0x28, 0xb5, 0x2f, 0xfd]);
            if compressed || (found.len() > limits::IMPORT_FILE_BYTES && start.starts_with(b"{\"table\"")) {
                return Ok(input(Content::Stream { compressed }));
            }
        }
        Self::from_bytes(path, &store::read(path, limits::IMPORT_FILE_BYTES)?)
    }

    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self> {
        let name: Arc<str> = path.to_string_lossy().into();
        let text = decode(bytes).map_err(|fault| fault.error(name.clone()))?.into_owned();
        if text.trim().is_empty() {
            return Err(Fault::new("EMPTY_FILE", "the file is empty", "Run the benchmark again.").error(name).into());
        }
        Ok(Self { path: path.to_owned(), name, content: Content::Text(text) })
    }

    pub fn error(&self, fault: Fault) -> Error {
        fault.error(self.name.clone()).into()
    }

    pub fn text(&self) -> Result<&str> {
        let Content::Text(text) = &self.content else {
            return Err(self.error(Fault::new(
                "UNRECOGNISED_FORMAT",
                "this format is one uncompressed file",
                "Name the result file itself.",
            )));
        };
        Ok(text)
    }

    /// Whether the text is JSON that holds each of these keys.
    pub fn has_keys(&self, keys: &[&str]) -> bool {
        self.text().is_ok_and(|text| {
            text.trim_start().starts_with(['{', '[']) && keys.iter().all(|key| text.contains(&format!("\"{key}\"")))
        })
    }

    pub fn json(&self) -> Result<json::Text> {
        json::Text::new(self.text()?, &self.name).map_err(|fault| self.error(fault))
    }

    /// JSON that is cut off may have lost what marks its format, and the cut is then the cause to name.
    pub fn check_syntax(&self) -> Result<()> {
        if self.has_keys(&[]) { self.json()?.values().map(drop) } else { Ok(()) }
    }

    /// The bytes of an export, and the most that may be read of them.
    pub fn stream(&self) -> Result<(Box<dyn BufRead + '_>, u64)> {
        let Content::Stream { compressed } = self.content else {
            return Ok((Box::new(self.text()?.as_bytes()), limits::EXPORT_BYTES));
        };
        let file = std::fs::File::open(&self.path).during("read", &self.path)?;
        let size = file.metadata().during("read", &self.path)?.len();
        if size > limits::EXPORT_BYTES {
            return Err(self.error(store::too_large(limits::EXPORT_BYTES)));
        }
        if !compressed {
            return Ok((Box::new(BufReader::new(file)), limits::EXPORT_BYTES));
        }
        let limit = (size * limits::COMPRESSION_RATIO).clamp(16 * limits::MIB, limits::EXPORT_BYTES);
        Ok((Box::new(BufReader::new(zstd::Decoder::new(file).during("read", &self.path)?)), limit))
    }
}
