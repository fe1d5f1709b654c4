//! Units, and numbers as people read them.

const TIMES: [(&str, f64); 4] = [("ns", 1.0), ("us", 1e3), ("ms", 1e6), ("s", 1e9)];
const KIB: f64 = 1024.0;

/// Nanoseconds in one `unit`, if it is a unit of time.
pub fn nanoseconds_in(unit: &str) -> Option<f64> {
    let unit = match unit {
        "nanoseconds" => "ns",
        "microseconds" | "\u{b5}s" | "\u{3bc}s" => "us",
        "milliseconds" => "ms",
        "seconds" | "sec" => "s",
        other => other,
    };
    TIMES.iter().find(|(name, _)| *name == unit).map(|(_, factor)| *factor)
}

pub fn is_size(unit: &str) -> bool {
    matches!(unit, "b" | "byte" | "bytes" | "kb" | "mb" | "gb" | "tb" | "kib" | "mib" | "gib" | "tib")
}

/// "7.17 ms", "36.0 MiB", "1,250 GB/s": three significant digits, or four from a thousand up.
pub fn measure(value: f64, unit: &str) -> String {
    with_digits(value, unit, 3)
}

/// As [`measure`], with `digits` significant digits.
pub fn with_digits(value: f64, unit: &str, digits: i32) -> String {
    let scaled = |value: f64, steps: &[(&str, f64)]| {
        // A value that rounds up to the next unit is written in that unit.
        let reach = value.abs() * (1.0 + 0.5 * 10f64.powi(-digits));
        let (name, factor) = steps.iter().rev().find(|(_, factor)| reach >= *factor).unwrap_or(&steps[0]);
        let whole = *factor == 1.0 && value.fract() == 0.0;
        let number = if whole { value.to_string() } else { significant(value / factor, digits) };
        number + " " + unit_label(name)
    };
    match nanoseconds_in(unit) {
        Some(factor) if (value * factor).is_finite() => scaled(value * factor, &TIMES),
        _ if unit == "bytes" => {
            scaled(value, &[("b", 1.0), ("kib", KIB), ("mib", KIB * KIB), ("gib", KIB * KIB * KIB)])
        }
        _ => format!("{} {}", significant(value, digits), unit_label(unit)),
    }
}

/// The fewest digits, three or more, at which neighbours that differ also read differently.
pub fn digits_to_tell_apart(sorted: impl Iterator<Item = f64>, unit: &str) -> i32 {
    let mut digits = 3;
    let mut previous = None::<f64>;
    for value in sorted {
        if let Some(previous) = previous.filter(|p| *p != value && (p - value).abs() < value.abs() * 0.011) {
            while digits < 16 && with_digits(previous, unit, digits) == with_digits(value, unit, digits) {
                digits += 1;
            }
        }
        previous = Some(value);
    }
    digits
}

/// An amount of arithmetic: "137 GFLOP".
pub fn flops(count: f64) -> String {
    let steps = [("PFLOP", 1e15), ("TFLOP", 1e12), ("GFLOP", 1e9), ("MFLOP", 1e6), ("kFLOP", 1e3)];
    let (unit, factor) = steps.into_iter().find(|(_, factor)| count >= *factor).unwrap_or(("FLOP", 1.0));
    format!("{} {unit}", significant(count / factor, 3))
}

pub fn unit_label(unit: &str) -> &str {
    match unit {
        "us" => "µs",
        "b" => "B",
        "kb" => "kB",
        "mb" => "MB",
        "gb" => "GB",
        "kib" => "KiB",
        "mib" => "MiB",
        "gib" => "GiB",
        "gb_s" => "GB/s",
        "tb_s" => "TB/s",
        "gflops" => "GFLOPS",
        "tflops" => "TFLOPS",
        other => other,
    }
}

pub fn significant(value: f64, digits: i32) -> String {
    let size = value.abs();
    if size == 0.0 {
        return "0".into();
    }
    if !(1e-4..1e15).contains(&size) {
        return format!("{value:.*e}", (digits - 1) as usize);
    }
    let magnitude = (size * (1.0 + 0.5 * 10f64.powi(-digits))).log10().floor() as i32;
    match digits - 1 - magnitude {
        ..=0 => format!("{}{}", if value < 0.0 { "-" } else { "" }, grouped(size.round() as u64)),
        decimals => fixed(value, decimals as usize),
    }
}

/// As `{value:.decimals$}`, for at least one decimal. Most numbers can be rounded as integers, which is much quicker.
fn fixed(value: f64, decimals: usize) -> String {
    let scaled = value * 10f64.powi(decimals as i32);
    // Near a half, the rounding of that product could decide the last digit.
    if !(1.0..1e9).contains(&scaled) || (scaled.fract() - 0.5).abs() < 1e-4 {
        return format!("{value:.decimals$}");
    }
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format((scaled + 0.5) as u64);
    let (whole, fraction) = digits.split_at(digits.len().saturating_sub(decimals));
    // A unit usually follows.
    let mut text = String::with_capacity(24);
    text.push_str(if whole.is_empty() { "0" } else { whole });
    text.push('.');
    text.extend(std::iter::repeat_n('0', decimals - fraction.len()));
    text + fraction
}

/// A number exactly as stated, without a run of zeros.
pub fn exact(value: f64) -> String {
    if value == 0.0 || (1e-6..1e16).contains(&value.abs()) { value.to_string() } else { format!("{value:e}") }
}

/// "1.25×", with enough digits that a real gap does not read as none.
pub fn times(ratio: f64) -> String {
    let close = ratio != 1.0 && (ratio - 1.0).abs() < 0.01;
    format!("{}×", significant(ratio, if close { 4 } else { 3 }))
}

pub fn grouped(n: u64) -> String {
    match n {
        ..1000 => n.to_string(),
        _ => format!("{},{:03}", grouped(n / 1000), n % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn measures_read_as_engineers_write_them() {
        let cases = [
            (7_170_000.0, "ns", "7.17 ms"),
            (12e6, "ns", "12.0 ms"),
            (6880.0, "ns", "6.88 µs"),
            (999_700.0, "ns", "1.00 ms"),
            (9997.0, "ns", "10.0 µs"),
            (24.0, "ns", "24 ns"),
            (0.0021, "s", "2.10 ms"),
            (1250.4, "gb_s", "1,250 GB/s"),
            (36.0239, "mib", "36.0 MiB"),
        ];
        for (value, unit, expected) in cases {
            assert_eq!(measure(value, unit), expected);
        }
    }

    #[test]
    fn decimals_round_as_the_standard_librarys() {
        for whole in (1..200_000).step_by(7).chain(9990..10_010) {
            for (divisor, decimals) in [(1e3, 2), (1e3, 1), (1e7, 6), (7.0, 3), (-1e3, 2), (3e-3, 9)] {
                let value = f64::from(whole) / divisor;
                assert_eq!(fixed(value, decimals), format!("{value:.decimals$}"));
            }
        }
    }

    #[test]
    fn close_values_get_more_digits() {
        assert_eq!(digits_to_tell_apart([8120.0, 8120.0, 9000.0].into_iter(), "ns"), 3);
        assert_eq!(digits_to_tell_apart([8120.0, 8121.0].into_iter(), "ns"), 4);
    }
}
