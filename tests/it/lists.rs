//! What the ledger, the feed, and the pages of GPUs and projects list, and how a run is cited.

use crate::support::*;

fn run_at(name: &str, implementation: &str, median: u32, time: &str) -> String {
    swap(&run(name, implementation, &format!("median: {median}")), "2026-08-01T12:00:00Z", time)
}

/// The text of the first page whose address starts so.
fn page(catalog: &Catalog, start: &str) -> String {
    let site = catalog.tree("site");
    let (_, bytes) = site.iter().find(|(name, _)| name.starts_with(start) && name.ends_with(".html")).expect(start);
    text_of(str::from_utf8(bytes).unwrap())
}

#[test]
fn a_record_that_never_stood_is_only_in_the_json() {
    let first = run_at("first", "plain", 9100, "2026-08-01T12:00:00Z");
    let second = run_at("second", "tuned", 8200, "2026-08-01T12:01:00Z");
    let catalog = Catalog::with(&(first + &second + &run_at("old", "tuned", 9900, "2026-07-01T12:00:00Z")));
    catalog.commit("2026-08-02");
    catalog.write("records/third.yaml", run_at("third", "tuned", 7300, "2026-08-01T12:02:00Z")).commit("2026-08-03");
    catalog.ok("build");
    assert_eq!(catalog.lines("site/data/record-events.jsonl").len(), 4);
    for list in [text_of(&catalog.read("site/records/index.html")), catalog.read("site/feed.xml")] {
        assert_holds(&list, &["8.20 µs", "7.30 µs"]);
        assert!(!list.contains("9.10 µs"), "{list}");
    }
}

#[test]
fn the_feed_does_not_announce_what_came_already_beaten() {
    let old = run_at("old", "plain", 9100, "2026-05-01T12:00:00Z");
    let catalog = Catalog::with(
        &(old + &run_at("older", "tuned", 9900, "2026-04-01T12:00:00Z") + &run("new", "tuned", "median: 8200")),
    );
    catalog.commit("2026-08-02").ok("build");
    assert!(catalog.read("site/records/index.html").contains("9.10 µs"));
    assert!(!catalog.read("site/feed.xml").contains("9.10 µs"));
}

#[test]
fn the_lists_of_records_hold_wins_over_a_rival_and_name_it() {
    let runs = [
        run_at("alone", "plain", 9100, "2026-07-01T12:00:00Z"),
        run_at("level", "tuned", 9050, "2026-07-02T12:00:00Z"),
        run_at("win", "tuned", 7000, "2026-07-03T12:00:00Z"),
        run_at("better", "tuned", 3500, "2026-07-04T12:00:00Z"),
        run_at("again", "tuned", 3490, "2026-07-05T12:00:00Z"),
    ];
    let catalog = Catalog::with(&runs.concat());
    let lists = || {
        catalog.ok("build");
        ["records/index.html", "index.html", "feed.xml"].map(|file| text_of(&catalog.read(&format!("site/{file}"))))
    };
    let [ledger, home, feed] = lists();
    assert_holds(&ledger, &["2 records", "1.30× faster", "2.60× faster", "against plain", "since beaten"]);
    assert_holds(&home, &["3.50 µs", "against plain"]);
    assert_holds(&feed, &["2026-07-04. Against plain: 2.60× faster."]);
    assert_each([ledger, home, feed], |list| ["9.10 µs", "9.05 µs", "3.49 µs"].iter().all(|time| !list.contains(time)));
    assert_eq!(catalog.lines("site/data/record-events.jsonl").len(), 5);
    let by_margin = catalog.read("site/records/margin.html");
    assert!(by_margin.find("2.60× faster").unwrap() < by_margin.find("1.30× faster").unwrap());

    catalog.write("records/late.yaml", run_at("late", "plain", 3480, "2026-07-06T12:00:00Z"));
    let [ledger, home, _] = lists();
    assert_holds(&ledger, &["2 records", "since tied"]);
    assert_holds(&home, &["No run beats a rival"]);

    // Two kernels of one project are no rivals.
    catalog.write("records/project.yaml", manifest("SoftwareProject", "quick", "name: Quick"));
    catalog.edit("records/parts.yaml", "{name: tuned}", "{name: tuned, labels: {project: quick}}");
    catalog.edit("records/parts.yaml", "role: baseline", "project: quick");
    assert_holds(&lists()[0], &["0 records"]);
}

#[test]
fn the_ledgers_filters_combine() {
    let catalog = Catalog::with(&(run("a", "plain", "median: 9100") + &run("b", "tuned", "median: 9900")));
    catalog.ok("build");
    let site = catalog.tree("site");
    let both = site.keys().find_map(|name| name.strip_suffix("_elementwise.html")).unwrap();
    assert_holds(&page(&catalog, &format!("{both}_elementwise.")), &["Records in elementwise on Tesla T4", "9.10 µs"]);
    let by_margin = format!("{both}_elementwise_by_margin.html");
    assert!(catalog.read(&format!("site/{both}_elementwise.html")).contains(&by_margin));
    assert_holds(&page(&catalog, &by_margin), &["Records in elementwise on Tesla T4 by margin", "9.10 µs"]);
    for single in [format!("{both}.html"), "records/family-elementwise.html".into()] {
        assert!(catalog.read(&format!("site/{single}")).contains(&format!("{both}_elementwise.html")), "{single}");
    }
}

#[test]
fn a_list_that_is_cut_has_no_pages_past_its_end() {
    let group = |rows: u32| {
        let spec = format!(
            "operation: scale\naxes: {{rows: {rows}, width: 512}}\ntensors: {{}}\ncorrectness: {{comparator: allclose}}"
        );
        let run =
            run(&format!("r{rows}"), "plain", "median: 9100") + &run(&format!("s{rows}"), "tuned", "median: 9900");
        manifest("WorkloadCase", &format!("w{rows}"), &spec) + &swap(&run, "rows-64", &format!("w{rows}"))
    };
    let catalog = Catalog::with(&(1..=501).map(group).collect::<String>());
    catalog.ok("build");
    let site = catalog.tree("site");
    let pages = |start| site.keys().filter(|address| address.starts_with(start)).count();
    assert_eq!(["gpus/tesla", "records/index.", "records/family-"].map(pages), [5, 6, 2]);
    assert_holds(&page(&catalog, "gpus/tesla"), &["This list ends after 500 groups."]);
    assert_holds(&page(&catalog, "records/family-"), &["The first 50 of 501 records."]);
    assert_links_hold(&site);
}

#[test]
fn a_gpu_and_a_project_tally_the_same_wins() {
    let catalog = Catalog::with(&(run("a", "plain", "median: 9100") + &run("b", "tuned", "median: 8200")));
    catalog.write("records/project.yaml", manifest("SoftwareProject", "quick", "name: Quick"));
    catalog.edit("records/parts.yaml", "{name: tuned}", "{name: tuned, labels: {project: quick}}");
    catalog.edit(
        "records/parts.yaml",
        "sm_75}\n  software: {}",
        "sm_75, count: 2}\n  host: rack 4\n  software: {driver: '570.1'}",
    );
    catalog.ok("build");
    assert_holds(&page(&catalog, "gpus/tesla"), &["Quick 1 1 1 0", "t4 2 rack 4 570.1"]);
    let project = catalog.lines("site/projects/index.json")[0]["projects"][0]["page"].as_str().unwrap().to_owned();
    assert_holds(&page(&catalog, &project), &["Tesla T4 1 1 1 0"]);
    catalog.edit("records/runs.yaml", "8200", "9000").ok("build");
    assert_holds(&page(&catalog, &project), &["Tesla T4 1 1 0 1"]);
}

#[test]
fn a_citation_names_the_setting_and_gives_a_retractions_reason() {
    let catalog = Catalog::with(&(run("a", "plain", "median: 9100") + &run("b", "tuned", "median: 8200")));
    let spec = "action: retract\nsubject: b\nreason: It skipped half the rows.\nstatedAt: 2026-08-05";
    catalog.write("records/correction.yaml", manifest("Correction", "skipped", spec));
    let run = &catalog.named()["b"];
    assert_eq!(run["corrections"][0]["spec"]["reason"], "It skipped half the rows.");
    let page = catalog.page("runs", run);
    assert!(page.contains("<title>tuned for Row scaling on Tesla T4: rows=64 · width=512 · fp16"), "{page}");
    let citations = page.split_once("<h2>Cite</h2>").unwrap().1;
    assert_holds(citations, &["was retracted on 2026-08-05: It skipped half the rows."]);
    assert_holds(&text_of(&catalog.page("implementations", run)), &["not ranked"]);
}

#[test]
fn an_environment_from_before_its_gpu_was_listed_is_joined() {
    let catalog = Catalog::with(&run("a", "plain", "median: 9100"));
    let unlisted = "product: NVIDIA A800-SXM4-80GB, architecture: unknown";
    catalog.edit("records/parts.yaml", "product: Tesla T4, architecture: sm_75", unlisted);
    let flags = "--workload rows-64 --protocol events --implementation tuned --time 8us";
    catalog.ok(&format!("add run {flags} --gpu 'NVIDIA A800-SXM4-80GB'")).says("Rank 1 of 2");
}
