//! The templates and the manual, compiled into the program so that it needs no file beside it.

use kernelindex_site::BuiltIn;

/// Each name with the text of the file that has `$start` before that name and `$end` after it.
macro_rules! files {
    ($start:literal, $end:literal, [$($name:literal,)*]) => { &[$(($name, include_str!(concat!($start, $name, $end)))),*] };
}

pub static BUILT_IN: BuiltIn =
    BuiltIn { templates: TEMPLATES, manual: &[("Guides", GUIDES), ("Reference", REFERENCE)] };

/// What `serve` adds to each page.
pub const RELOAD_SCRIPT: &str = include_str!("../templates/preview/reload.js");

const TEMPLATES: &[(&str, &str)] = files!(
    "../templates/",
    "",
    [
        "404.html",
        "answer_parts.html",
        "badge.svg",
        "base.html",
        "changes.html",
        "compare.html",
        "components.html",
        "directory.html",
        "doc.html",
        "feed.xml",
        "group.html",
        "home.html",
        "implementation.html",
        "leaderboard.html",
        "leaderboard_duel.html",
        "leaderboard_parts.html",
        "leaderboards.html",
        "llms.txt",
        "model.html",
        "model_targets.html",
        "models.html",
        "notes.html",
        "operation.html",
        "primitive.html",
        "primitive_across.html",
        "primitives.html",
        "profile.html",
        "profile/report.html",
        "protocol.html",
        "records.html",
        "run.html",
        "search.html",
        "serving.html",
        "serving-model.html",
        "serving-parts.html",
        "serving-run.html",
        "serving-sweep.html",
        "setting.html",
        "table.html",
        "table_parts.html",
        "tables.html",
        "versus.html",
        "versus_index.html",
        "versus_releases.html",
        "assets/answer.js",
        "assets/clause.js",
        "assets/compare.js",
        "assets/comparison.js",
        "assets/controls.js",
        "assets/dom.js",
        "assets/filters.js",
        "assets/formula.js",
        "assets/grid.js",
        "assets/icon.svg",
        "assets/job.js",
        "assets/known.js",
        "assets/known-text.js",
        "assets/known-view.js",
        "assets/lex.js",
        "assets/mend.js",
        "assets/parse.js",
        "assets/phrases.js",
        "assets/read.js",
        "assets/results.js",
        "assets/roof.js",
        "assets/search.js",
        "assets/limit.js",
        "assets/serving-question.js",
        "assets/serving-search.js",
        "assets/serving.js",
        "assets/sizes.js",
        "assets/site.css",
        "assets/site.js",
        "assets/stock.js",
        "assets/versus.js",
        "assets/wishes.js",
    ]
);

const GUIDES: &[(&str, &str)] = files!(
    "../docs/",
    ".md",
    [
        "index",
        "search",
        "tables",
        "models",
        "comparing",
        "profile",
        "measuring",
        "contributing",
        "trends",
        "serving",
        "agents",
        "hosting",
    ]
);

const REFERENCE: &[(&str, &str)] = files!(
    "../docs/",
    ".md",
    [
        "commands",
        "importing",
        "recipes",
        "ranking",
        "leaderboards",
        "physics",
        "format",
        "data",
        "reviewing",
        "limits",
        "performance",
        "architecture",
    ]
);
