//! Why a command stopped. The variant decides the exit status.

use std::path::Path;

use super::finding::Finding;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    /// The input is invalid: exit 1. Empty when the command has printed the findings itself.
    Invalid(Vec<Finding>),
    /// Wrong usage: exit 2.
    Usage(String),
    /// A file or another program failed: exit 2.
    Io(String),
    /// By Ctrl-C or the like: exit 130, as shells have it.
    Interrupted,
}

impl Error {
    pub fn usage(message: impl Into<String>) -> Self {
        Self::Usage(message.into())
    }

    pub fn io(action: &str, path: &Path, cause: impl std::fmt::Display) -> Self {
        Self::Io(format!("cannot {action} {}: {cause}", path.display()))
    }

    pub fn exit_status(&self) -> u8 {
        match self {
            Self::Invalid(_) => 1,
            Self::Usage(_) | Self::Io(_) => 2,
            Self::Interrupted => 130,
        }
    }
}

impl From<Finding> for Error {
    fn from(finding: Finding) -> Self {
        Self::Invalid(vec![finding])
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Invalid(findings) => f.write_str(&crate::base::finding::text(findings)),
            Self::Usage(message) | Self::Io(message) => writeln!(f, "error: {message}"),
            Self::Interrupted => writeln!(f, "Interrupted. Nothing was written."),
        }
    }
}

/// Names the file and the action in an I/O error.
pub trait During<T> {
    fn during(self, action: &str, path: &Path) -> Result<T>;
}

impl<T> During<T> for std::io::Result<T> {
    fn during(self, action: &str, path: &Path) -> Result<T> {
        self.map_err(|cause| Error::io(action, path, cause))
    }
}
