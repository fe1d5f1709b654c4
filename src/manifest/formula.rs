//! The value of a derived axis: whole-number arithmetic over other axes.

/// `None` if the formula is malformed, names an unknown axis, overflows, or `/` leaves a remainder.
/// `//` and `%` round down, as in Python.
pub fn evaluate(formula: &str, axis: &dyn Fn(&str) -> Option<i64>) -> Option<i64> {
    let mut rest = formula;
    let value = sum(&mut rest, axis)?;
    rest.trim().is_empty().then_some(value)
}

fn eat(rest: &mut &str, symbol: &str) -> bool {
    rest.trim_start().strip_prefix(symbol).map(|after| *rest = after).is_some()
}

fn sum(rest: &mut &str, axis: &dyn Fn(&str) -> Option<i64>) -> Option<i64> {
    let mut value = product(rest, axis)?;
    loop {
        value = match ["+", "-"].into_iter().find(|symbol| eat(rest, symbol)) {
            Some("+") => value.checked_add(product(rest, axis)?)?,
            Some(_) => value.checked_sub(product(rest, axis)?)?,
            None => return Some(value),
        };
    }
}

fn product(rest: &mut &str, axis: &dyn Fn(&str) -> Option<i64>) -> Option<i64> {
    let mut value = factor(rest, axis)?;
    while let Some(symbol) = ["*", "//", "/", "%"].into_iter().find(|symbol| eat(rest, symbol)) {
        let other = factor(rest, axis)?;
        value = match symbol {
            "*" => value.checked_mul(other)?,
            _ if other <= 0 => return None,
            "%" => value.rem_euclid(other),
            "/" if value % other != 0 => return None,
            _ => value.div_euclid(other),
        };
    }
    Some(value)
}

fn factor(rest: &mut &str, axis: &dyn Fn(&str) -> Option<i64>) -> Option<i64> {
    if eat(rest, "(") {
        return sum(rest, axis).filter(|_| eat(rest, ")"));
    }
    if eat(rest, "-") {
        return factor(rest, axis)?.checked_neg();
    }
    let text = rest.trim_start();
    let word;
    (word, *rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len()));
    word.parse().ok().or_else(|| axis(word))
}

#[test]
fn formulas_are_exact_or_unknown() {
    let value = |formula| evaluate(formula, &|name| (name == "n").then_some(10));
    assert_eq!(value("(n + 2) * 3 - n % 4"), Some(34));
    assert_eq!(value("n // 4"), Some(2));
    assert_eq!([value("n / 4"), value("n / 0"), value("m"), value("n n"), value("(n")], [None; 5]);
}
