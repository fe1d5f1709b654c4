//! Takes the layout out of a template, so that it can be indented for people at no cost to the site's size.
//!
//! A line break, with the white space around it, becomes one space, which is how a browser reads it. Just inside a
//! block element a browser shows no space, so there it becomes nothing. Ordinary HTML therefore looks as it would have.

/// Elements in which white space at the start and at the end does not show.
const BLOCKS: &[&str] = &[
    "article",
    "body",
    "dd",
    "details",
    "div",
    "dl",
    "dt",
    "figcaption",
    "figure",
    "footer",
    "form",
    "g",
    "h1",
    "h2",
    "h3",
    "head",
    "header",
    "html",
    "li",
    "main",
    "nav",
    "ol",
    "p",
    "section",
    "svg",
    "table",
    "tbody",
    "td",
    "th",
    "thead",
    "tr",
    "ul",
];

/// Elements whose text is left exactly as it is written.
const VERBATIM: &[&str] = &["code", "pre", "script", "style", "textarea"];

pub fn compact(template: &str) -> String {
    let template = template.trim_ascii_end();
    // Tags are looked for in this copy, whose offsets are the same.
    let lower = template.to_ascii_lowercase();
    let mut out = String::with_capacity(template.len());
    let mut start = 0;
    while start < template.len() {
        let end = start + piece_length(&lower[start..]);
        let piece = &template[start..end];
        let is_line_break = piece.contains('\n') && piece.trim_ascii().is_empty();
        if !is_line_break {
            out.push_str(piece);
        } else if !ends_by_opening_a_block(&lower[..start]) && !starts_by_closing_a_block(&lower[end..]) {
            out.push(' ');
        }
        start = end;
    }
    out
}

/// The length of what `text` starts with: a verbatim element up to its end tag, a run of white space, or one character.
fn piece_length(text: &str) -> usize {
    if let Some(name) = text.strip_prefix('<').map(tag_name)
        && VERBATIM.contains(&name)
    {
        return text.find(&format!("</{name}")).unwrap_or(text.len());
    }
    let white_space = text.len() - text.trim_ascii_start().len();
    white_space.max(text.ceil_char_boundary(1))
}

fn ends_by_opening_a_block(text: &str) -> bool {
    let Some(text) = text.strip_suffix('>') else { return false };
    let last_tag = text.rfind(['<', '>']).and_then(|start| text[start..].strip_prefix('<'));
    last_tag.is_some_and(|tag| BLOCKS.contains(&tag_name(tag)))
}

fn starts_by_closing_a_block(text: &str) -> bool {
    text.strip_prefix("</").is_some_and(|tag| BLOCKS.contains(&tag_name(tag)))
}

/// `tag` is the text after a `<` or a `</`.
fn tag_name(tag: &str) -> &str {
    tag.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next().unwrap_or_default()
}

#[test]
fn only_white_space_that_a_browser_ignores_is_dropped() {
    let cases = [
        (
            "<p>\n  one\r\n\n  twö  <b>\n three</b>\n  <i>four\n</i>\n</p>\n",
            "<p>one twö  <b> three</b> <i>four </i></p>",
        ),
        ("<UL class=\"a\n  b\">\n  <li>x</li>\n  <li>y</li>\n</UL>", "<UL class=\"a b\"><li>x</li> <li>y</li></UL>"),
        ("<p>a ->\nb <p-tag>\nc\n</p-tag>", "<p>a -> b <p-tag> c </p-tag>"),
        ("<div>\n  <PRE>\n a\n\n  b\n</pre>\n</div>", "<div><PRE>\n a\n\n  b\n</pre></div>"),
        ("<script>\n// a\nb()\n</script>\n<preview>\nc", "<script>\n// a\nb()\n</script> <preview> c"),
        ("<textarea>\n never\n closed", "<textarea>\n never\n closed"),
    ];
    for (template, expected) in cases {
        assert_eq!(compact(template), expected);
    }
}
