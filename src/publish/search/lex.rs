//! A query to pieces, and the ways in which numbers are written.

use kernelindex_core::base::text::{fold, quote};

const MAX_DIGITS: usize = 15;
/// Spelled out, so that the vocabulary tells a range from a stray mark.
const BOUNDS: [(&str, &str); 6] =
    [(">=", "at least"), ("≥", "at least"), ("<=", "at most"), ("≤", "at most"), (">", "above"), ("<", "below")];
const ENDINGS: [&str; 6] = ["'s", "'m", "'re", "'ve", "'d", "'ll"];
/// Messages are sized in powers of two, whichever way that is written.
const BYTE_UNITS: [(&str, i32); 7] =
    [("kib", 10), ("kb", 10), ("mib", 20), ("mb", 20), ("gib", 30), ("gb", 30), ("bytes", 0)];

pub enum Piece {
    /// Also a number, or a product such as `64x128`.
    Word(String),
    /// `name:value` or `name=value`.
    Pair { name: String, sign: char, value: String },
}

/// `4096`, `-1`, `4k`, `1m`, `0.5` or `1e-6`.
pub fn number(text: &str) -> Option<f64> {
    let (figures, scale) = match (text.strip_suffix('k'), text.strip_suffix('m')) {
        (Some(figures), _) => (figures, 1024.0),
        (_, Some(figures)) => (figures, 1024.0 * 1024.0),
        _ => (text, 1.0),
    };
    let unsigned = figures.strip_prefix('-').unwrap_or(figures);
    let is_plain = unsigned.starts_with(|c: char| c.is_ascii_digit())
        && unsigned.chars().all(|c| c.is_ascii_digit() || ".e+-".contains(c));
    if !is_plain {
        return None;
    }
    let value = figures.parse::<f64>().ok()? * scale;
    (value.abs() < 10f64.powi(MAX_DIGITS as i32)).then_some(value)
}

/// The bytes in `1mb` or `0.5gib`.
pub fn bytes(text: &str) -> Option<f64> {
    BYTE_UNITS.iter().find_map(|(unit, power)| Some(number(text.strip_suffix(unit)?)? * 2f64.powi(*power)))
}

/// `0.5` and `1e-6` are values, where `3.1` is a version.
fn is_value(text: &str) -> bool {
    number(text).is_some() && (text.starts_with("0.") || text.contains(['e', 'k', 'm']))
}

/// `3.1`, `v0.5.14` or `1.3.0rc20`.
pub fn is_version(word: &str) -> bool {
    let start = word.trim_start_matches('v').split_once('.').map_or("", |(start, _)| start);
    !start.is_empty() && start.chars().all(|c| c.is_ascii_digit()) && !is_value(word) && bytes(word).is_none()
}

/// The words that were typed as names are, with capital and small letters: `Radeon`, or `xFormers`. A capital says
/// nothing at the start of a sentence, or where every word has one.
pub fn names(query: &str) -> Vec<String> {
    let words = |text| str::split(text, |c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    if !words(query).any(|word| word.chars().all(char::is_lowercase)) {
        return Vec::new();
    }
    let is_name = |(at, word): &(usize, &str)| {
        word.contains(char::is_lowercase) && word.chars().skip(usize::from(*at == 0)).any(char::is_uppercase)
    };
    let sentences = query.split(['.', '?', '!']).flat_map(|sentence| words(sentence).enumerate());
    sentences.filter(is_name).map(|(_, word)| fold(word)).collect()
}

/// The runs of letters and digits, with any full stop that stands between two digits.
fn words(text: &str) -> Vec<Piece> {
    let chars: Vec<_> = text.chars().collect();
    let is_digit = |at: usize| chars.get(at).is_some_and(char::is_ascii_digit);
    let is_kept =
        |at: usize| chars[at].is_alphanumeric() || (chars[at] == '.' && at > 0 && is_digit(at - 1) && is_digit(at + 1));
    let spaced: String = (0..chars.len()).map(|at| if is_kept(at) { chars[at] } else { ' ' }).collect();
    spaced.split_whitespace().map(|word| Piece::Word(word.into())).collect()
}

/// Without the ending of `what's`, and with `isn't` and `w/o` written out.
fn written_out(part: &str) -> &str {
    match part {
        "w/o" => "without",
        "w/" => "with",
        _ if part.ends_with("n't") => "not",
        _ => ENDINGS.iter().find_map(|ending| part.strip_suffix(ending)).unwrap_or(part),
    }
}

/// A whole number in full, and anything else as it was typed.
pub fn spelled(text: &str) -> String {
    number(text).filter(|value| value.fract() == 0.0).map_or(text.into(), |value| (value as i64).to_string())
}

/// The sizes of `[2048, 4096]` or `2048x4k`, in full.
pub fn shape(text: &str) -> Option<Vec<String>> {
    let inner = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    let size = |text| number(text).filter(|size| *size >= 0.0 && size.fract() == 0.0).map(|_| spelled(text));
    let sizes = inner.split([',', 'x', ' ']).filter(|size| !size.is_empty()).map(size);
    sizes.collect::<Option<Vec<_>>>().filter(|sizes| !sizes.is_empty())
}

/// Whether a comma between these is the one in `4,096`, and not one in `1024,512,256`.
fn groups_thousands(before: &[char], after: &[char]) -> bool {
    let is_figure = |c: &&char| c.is_ascii_digit() || **c == ',';
    let before = &before[before.len() - before.iter().rev().take_while(is_figure).count()..];
    let after = &after[..after.iter().take_while(is_figure).count()];
    let figures: String = before.iter().chain([&',']).chain(after).collect();
    let lengths: Vec<_> = figures.trim_matches(',').split(',').map(str::len).collect();
    let is_between_digits = [before.last(), after.first()].iter().all(|c| c.is_some_and(char::is_ascii_digit));
    is_between_digits && lengths[0] <= 3 && lengths[1..].iter().all(|length| *length == 3)
}

/// Whether a parenthesis before this opens a shape, as in `(2048, 4096)`.
fn opens_shape(after: &[char]) -> bool {
    let length = after.iter().take_while(|c| c.is_ascii_digit() || ", ".contains(**c)).count();
    after[..length].contains(&',') && after.get(length) == Some(&')')
}

/// Cuts at spaces and commas outside quotes and brackets.
fn split(query: &str) -> Result<Vec<String>, String> {
    let chars: Vec<_> = query.chars().collect();
    let mut parts = vec![String::new()];
    let mut closer = None;
    for (at, &c) in chars.iter().enumerate() {
        let part = parts.last_mut().expect("there is a first part");
        let after = &chars[at + 1..];
        match closer {
            Some(end) if c == end => {
                closer = None;
                if c != '"' {
                    part.push(']');
                }
            }
            Some(_) => part.push(c),
            None if c == '"' => closer = Some('"'),
            None if c == '[' || (c == '(' && opens_shape(after)) => {
                closer = Some(if c == '[' { ']' } else { ')' });
                part.push('[');
            }
            None if c == ',' && (part.starts_with("shape:") || groups_thousands(&chars[..at], after)) => part.push(c),
            None if c.is_whitespace() || ",;?()".contains(c) => parts.push(String::new()),
            None => part.push(c),
        }
    }
    if let Some(closer) = closer {
        return Err(format!("The query lacks a closing {closer}."));
    }
    parts.retain(|part| !part.is_empty());
    let is_factor = |text: &str| shape(&text.replace(',', "")).is_some();
    for at in 2..parts.len() {
        if parts[at - 1] == "by" && is_factor(&parts[at - 2]) && is_factor(&parts[at]) {
            parts[at - 1] = "x".into();
        }
    }
    // `m = 128`, `gpu: h100`, `64 x 128` and `16 mb` are one part each.
    parts.dedup_by(|next, part| {
        let is_product = is_factor(part) && (next == "x" || (part.ends_with('x') && is_factor(next)));
        let is_amount = number(part).is_some() && BYTE_UNITS.iter().any(|(unit, _)| unit == next);
        let joins = part.ends_with([':', '=']) || next.starts_with('=') || is_product || is_amount;
        if joins {
            part.push_str(next);
        }
        joins
    });
    Ok(parts)
}

/// Without the commas of `4,096`, and with `2^20` and `4096^3` written out.
fn plain(text: &str) -> String {
    let bare = text.replace(',', "");
    match bare.split_once('^').map(|(base, power)| (base, power.parse::<u8>())) {
        Some(("2", Ok(power @ ..50))) => (1_u64 << power).to_string(),
        Some((base, Ok(power @ 2..=3))) if number(base).is_some() => vec![base; power.into()].join("x"),
        _ if number(&bare).is_some() || shape(&bare).is_some() => bare,
        _ => text.into(),
    }
}

/// The error is a sentence for the reader.
pub fn pieces(query: &str) -> Result<Vec<Piece>, String> {
    let query =
        query.replace(['“', '”'], "\"").replace('’', "'").replace('×', "x").replace('²', "^2").replace('³', "^3");
    let query = BOUNDS.iter().fold(query, |query, (sign, words)| query.replace(sign, &format!(" {words} ")));
    let mut pieces = Vec::new();
    for part in split(&fold(&query))? {
        if part.starts_with('[') {
            pieces.push(Piece::Pair { name: "shape".into(), sign: ':', value: part });
        } else if let Some((name, value)) = part.split_once([':', '=']) {
            if name.is_empty() || value.is_empty() {
                return Err(format!("{} is incomplete.", quote(&part)));
            }
            let sign = if part[name.len()..].starts_with(':') { ':' } else { '=' };
            // `m=n=k=4096` gives three sizes.
            let (others, value) = if sign == '=' { value.rsplit_once('=').unwrap_or(("", value)) } else { ("", value) };
            for name in [name].into_iter().chain(others.split('=').filter(|name| !name.is_empty())) {
                match name {
                    "model" if sign == ':' => pieces.extend(words(value)),
                    "shape" => pieces.push(Piece::Pair { name: name.into(), sign, value: value.into() }),
                    _ => pieces.push(Piece::Pair { name: name.into(), sign, value: plain(value) }),
                }
            }
        } else {
            let text = plain(&written_out(&part).replace('*', "x"));
            if is_value(&text) || (text.contains('x') && shape(&text).is_some()) {
                pieces.push(Piece::Word(text));
            } else {
                let text = if part.contains('*') { &part } else { &text };
                // `torch.softmax` names a job, and `torch.compile` a library.
                pieces.extend(words(text.strip_prefix("torch.").filter(|rest| *rest != "compile").unwrap_or(text)));
            }
        }
    }
    Ok(pieces)
}
