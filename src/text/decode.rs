//! Bytes to text, for every file that a person may have saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::diagnostic::{Fault, Position};

/// Accepts UTF-8 and UTF-16, with or without a byte order mark, and any line ending. Names the
/// cause when the file is not what git was meant to hold.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=127, 0, _, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, 0, _, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    let body = &bytes[mark..];
    let Some(mut text) = encoding.decode_without_bom_handling_and_without_replacement(body) else {
        let valid = if encoding == UTF_8 { &body[..Encoding::utf8_valid_up_to(body)] } else { &[] };
        let message = format!("the file is not valid {} text", encoding.name());
        let at = Position::of_offset(&String::from_utf8_lossy(valid), valid.len());
        return Err(Fault::new("ENCODING", message, "Save it as UTF-8.").at(at));
    };
    if text.contains('\r') {
        text = Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n"));
    }
    if let Some(offset) = text.find('\0') {
        let fault = Fault::new("ENCODING", "the file holds a NUL byte, so it is not text", "Save it as UTF-8 text.");
        return Err(fault.at(Position::of_offset(&text, offset)));
    }
    refuse_lfs_pointer(text.as_bytes())?;
    refuse_conflict(&text)?;
    Ok(text)
}

pub fn refuse_lfs_pointer(bytes: &[u8]) -> Result<(), Fault> {
    if bytes.starts_with(b"version https://git-lfs.github.com/spec/") {
        let remedy = "Run `git lfs pull`, and keep files under records/ out of Git LFS.";
        return Err(Fault::new("LFS_POINTER", "this is a Git LFS pointer, not the file itself", remedy));
    }
    Ok(())
}

fn refuse_conflict(text: &str) -> Result<(), Fault> {
    if !text.contains("<<<<<<<") && !text.contains(">>>>>>>") {
        return Ok(());
    }
    match text.lines().position(|line| line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>")) {
        Some(index) => {
            let remedy = "Finish the merge: keep one side and delete the marker lines.";
            Err(Fault::new("CONFLICT_MARKER", "the file holds git merge conflict markers", remedy).on_line(index + 1))
        }
        None => Ok(()),
    }
}
