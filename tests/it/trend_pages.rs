//! The pages of a kernel with many revisions: folded tables, its source, and its diffs.

use crate::support::*;
use crate::trends::{ADD, hash};

fn revision(name: &str, revision: &str, symbol: &str) -> String {
    let spec = format!(
        "projectRevision: {{{revision}}}\noperation: scale\ncallable: {{language: cuda, symbol: {symbol}}}\n\
         support: {{hardwareArchitectures: [], dtypes: []}}\nlicensing: {{}}"
    );
    manifest("ImplementationRevision", name, &spec)
}

#[test]
fn three_hundred_nights_do_not_bury_a_rival() {
    let night = |night: usize| {
        let name = format!("night-{night}");
        let date = jiff::civil::date(2025, 9, 1) + jiff::Span::new().days(night as i64);
        let time = if night == 40 { 900 } else { 1000 + night };
        revision(&name, &format!("repository: \"https://example.org/k\", commit: \"{}\"", hash(night)), "k")
            + &run(&name, &name, &format!("median: {time}")).replace("2026-08-01", &date.to_string())
    };
    let catalog = Catalog::with(&((1..=300).map(night).collect::<String>() + &run("rival", "plain", "median: 5000")));
    let runs = catalog.named();
    let page = catalog.page("groups", &runs["rival"]);
    let in_view = text_of(page.split("<details").next().unwrap());
    assert_holds(&in_view, &["004000400040, its best", "030003000300, its latest", "plain"]);
    assert_eq!(page.split("<details").next().unwrap().matches("type=\"checkbox\"").count(), 3);
    assert_holds(&page, &["298 older runs"]);
    let groups = catalog.tree("site/groups");
    let rows = groups.values().map(|page| String::from_utf8_lossy(page).matches("type=\"checkbox\"").count());
    assert_eq!(rows.sum::<usize>(), 301);
    let page = catalog.page("implementations", &runs["night-300"]);
    assert_holds(&page, &["Revision 300 of 300", "120 of 300 runs"]);
    assert!(page.len() < 20_000, "{}", page.len());
}

#[test]
fn two_solutions_with_one_entry_point_are_two_kernels() {
    let solution = |name: &str, time| revision(name, &format!("version: {name}"), "run") + &run(name, name, time);
    let catalog = Catalog::with(&solution("first", "median: 1000"));
    catalog.commit("2026-08-02").write("records/new.yaml", solution("second", "median: 2000"));
    catalog.ok("check --base HEAD --fail-slower 10").omits("latest published run");
}

fn with_sources(sources: &[&str]) -> (Catalog, String) {
    let catalog = Catalog::with("");
    for (index, source) in sources.iter().enumerate() {
        let language = if index == 0 { "--language cuda" } else { "" };
        let flags = format!("{language} --source k.cu --time 9us --observed-at 2026-08-0{}", index + 1);
        catalog.write("k.cu", source).ok(&format!("{ADD} --implementation fused {flags}"));
    }
    let page = catalog.page("implementations", &catalog.runs()[0]);
    (catalog, page)
}

#[test]
fn a_source_has_line_numbers_and_a_diff_and_stays_text() {
    let (_, page) = with_sources(&["\u{feff}int a;\r\nint b;\r\nint c;\r\n", "int a;\n</pre><script>\nint c;\n"]);
    assert_holds(
        &page,
        &["1 added, 1 removed", "<del><i>2 −</i>int b;", "<ins><i>2 +</i>&lt;/pre", "id=\"L3\"><i>3</i>int c;"],
    );
    assert!(!page.contains("</pre><script>"));
}

#[test]
fn a_long_source_and_its_diff_are_cut() {
    let source =
        |lines: usize, mark: &str| (0..lines).map(|line| format!("{line} {}\n", mark.repeat(60))).collect::<String>();
    let (catalog, page) = with_sources(&[&source(4000, "<"), &source(4000, "&")]);
    assert_holds(&page, &["4000 added, 4000 removed", "lines of the diff are left out", "more lines than are shown"]);
    assert_links_hold(&catalog.tree("site"));
    assert_holds(&with_sources(&["int a;\n", &source(6000, "x")]).1, &["too long to compare"]);
}

#[test]
fn a_retracted_implementation_is_not_deployable_anywhere() {
    let catalog = Catalog::with(&run("a", "tuned", "median: 1000"));
    let run = catalog.runs().remove(0);
    assert_eq!(run["deployable"], true);
    assert_holds(&catalog.page("implementations", &run), &["<pre class=\"copy\">[![kernelindex](SITE/badges/"]);
    catalog.ok("add correction --subject tuned --reason 'It reads past its buffer.'");
    let run = catalog.runs().remove(0);
    assert_eq!(run["deployable"], false);
    assert_holds(&catalog.page("implementations", &run), &[">Retracted</b>", "Badge: retracted"]);
    let id = &run["manifest"]["run"]["spec"]["implementationDigest"].as_str().unwrap()[7..23];
    assert_eq!(catalog.lines(&format!("site/implementations/{id}.json"))[0]["deployable"], false);
    assert_each(catalog.tree("site/search").into_values(), |file| {
        !String::from_utf8_lossy(file).contains("deployable:true")
    });
}

/// Imports a table in which each size took one time, at a commit and on a day.
fn measure(catalog: &Catalog, commit: usize, day: usize, sizes: usize, milliseconds: &str) {
    let rows: String = (1..=sizes).map(|size| format!("{size},{milliseconds},9.00{commit}\n")).collect();
    catalog.write("norm.csv", format!("N,ours,vendor\n{rows}")).ok(&format!(
        "import norm.csv --from triton --unit ms --gpu t4 --suite team --project Team --implementation ours \
         --commit {} --observed-at 2026-08-0{day}",
        hash(commit)
    ));
}

/// The rows under "Slower or faster lately".
fn changes(catalog: &Catalog) -> Vec<String> {
    catalog.ok("build");
    let pages = catalog.tree("site/projects").into_values().map(|page| String::from_utf8(page).unwrap());
    let section = pages.filter_map(|page| Some(page.split_once("id=\"changes\"")?.1.to_owned())).next().unwrap();
    let table = section.split("<details").next().unwrap().replace("<small>", " ");
    table.split("<tr>").skip(2).map(text_of).collect()
}

#[test]
fn each_commit_has_one_row_and_the_worst_is_first() {
    let catalog = Catalog::empty();
    for (night, time) in [(1, "1.001"), (2, "2.002"), (3, "1.882")] {
        measure(&catalog, night, night, 24, time);
    }
    let [worse, better] = &changes(&catalog)[..] else { panic!("there are not two rows") };
    assert_holds(worse, &["000200020002 after 000100010001", "24 worse of 24 results", "100.0% slower"]);
    assert_holds(better, &["000300030003 after 000200020002", "24 better", "6.0% faster"]);
}

#[test]
fn measuring_an_old_commit_again_blames_nobody() {
    let catalog = Catalog::empty();
    for (commit, day, time) in [(1, 1, "1.000"), (2, 2, "1.500"), (1, 3, "1.001"), (3, 4, "1.500")] {
        measure(&catalog, commit, day, 1, time);
    }
    let [only] = &changes(&catalog)[..] else { panic!("there is not one row") };
    assert_holds(only, &["000200020002 after 000100010001", "50.0% slower"]);
}

#[test]
fn two_commits_of_one_date_make_a_step_and_a_failure_names_its_commit() {
    let unordered = Catalog::empty();
    measure(&unordered, 1, 1, 1, "1.000");
    measure(&unordered, 2, 1, 1, "1.500");
    assert_holds(&changes(&unordered)[0], &["000200020002 against 000100010001, in no known order", "50.0% slower"]);

    let catalog = Catalog::empty();
    measure(&catalog, 1, 1, 1, "1.500");
    measure(catalog.commit("2026-08-01"), 2, 1, 1, "1.000");
    measure(catalog.commit("2026-08-02"), 3, 3, 1, "NaN");
    measure(&catalog, 4, 4, 1, "NaN");
    let [failure, gain] = &changes(&catalog)[..] else { panic!("there are not two rows") };
    assert_holds(failure, &["000300030003 after 000200020002", "1 failed"]);
    assert_holds(gain, &["000200020002 after 000100010001", "33.3% faster"]);
}
