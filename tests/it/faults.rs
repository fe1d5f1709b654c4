//! The output folder, and what kills, full disks and closed pipes leave behind.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use crate::support::*;

fn many_runs(first: u32) -> String {
    (first..first + 150).map(|time| run(&format!("r{time}"), "plain", &format!("median: {time}"))).collect()
}

#[test]
fn a_build_touches_only_what_it_wrote_and_what_changed() {
    let catalog = Catalog::with(&run("a", "plain", "median: 5000"));
    catalog
        .write("site/.nojekyll", "")
        .write("site/.well-known/x", "mine")
        .write("records/b.yaml", run("b", "tuned", "median: 4000"));
    let b = catalog.named()["b"]["id"].as_str().unwrap().to_owned();
    catalog.write("site/CNAME", "mine").write("site/runs/mine.html", "mine");
    let times = || {
        catalog
            .tree("site")
            .into_keys()
            .map(|name| fs::metadata(catalog.path("site").join(name)).unwrap().modified().unwrap())
            .collect::<Vec<_>>()
    };
    let before = times();
    catalog.ok("build").says("0 written, 0 removed");
    assert_eq!(times(), before);

    catalog.write("site/index.html", "damaged").ok("build").says(" 1 written");
    fs::remove_file(catalog.path("records/b.yaml")).unwrap();
    catalog.ok("build").says("10 removed");
    assert!(!catalog.path(&format!("site/runs/{b}.html")).exists());
    assert!(
        [".well-known/x", "CNAME", "runs/mine.html"].iter().all(|name| catalog.read(&format!("site/{name}")) == "mine")
    );
    catalog
        .write("site/sitemap.xml", "mine")
        .run("build --base-url https://example.org")
        .exits(2)
        .says("no build wrote");
    assert_eq!(catalog.read("site/sitemap.xml"), "mine");
}

#[test]
fn a_build_refuses_folders_that_are_not_its_own() {
    let catalog = Catalog::with("");
    catalog.write("papers/thesis.tex", "years").run("build --out papers").exits(2).says("not empty");
    assert_eq!(catalog.tree("papers").len(), 1);
    for out in [".", "..", "records", "records/site", "new/../records/x"] {
        catalog.refuses(&format!("build --out {out}"), 2).says("the records");
    }
}

#[test]
fn invalid_records_leave_the_site_alone() {
    let catalog = Catalog::with(&run("a", "plain", "median: 5000"));
    catalog.ok("build");
    let before = catalog.tree("site");
    catalog.edit("records/runs.yaml", "5000", "fast").run("build").exits(1).says("records/runs.yaml:14:25");
    assert!(catalog.tree("site") == before);
}

#[cfg(unix)]
#[test]
fn no_link_or_name_leads_outside() {
    use std::os::unix::fs::symlink;
    let catalog = Catalog::with("");
    catalog.write("outside/secret.yaml", "kept").ok("build");
    catalog.edit("site/.kernelindex-files", "index.html\n", "index.html\n../outside/secret.yaml\n").ok("build");
    fs::remove_dir_all(catalog.path("site/docs")).unwrap();
    symlink(catalog.path("outside"), catalog.path("site/docs")).unwrap();
    catalog.run("build").exits(2).says("link");
    symlink(catalog.path("records"), catalog.path("alias")).unwrap();
    catalog.run("build --out alias/site").exits(2).says("the records");
    fs::create_dir(catalog.path("templates")).unwrap();
    for link in ["records/link.yaml", "records/folder", "templates/llms.txt", "kernelindex.toml"] {
        symlink(catalog.path("outside/secret.yaml"), catalog.path(link)).unwrap();
        catalog.run("build --out other").exits(1).says(&format!("{link}:1:1: error[SYMBOLIC_LINK]"));
        fs::remove_file(catalog.path(link)).unwrap();
    }
    catalog
        .write("r.csv", "N,a\n1,0.5\n")
        .ok("import r.csv --from triton --unit ms --gpu t4 --suite ../../outside --benchmark ../x");
    assert!(catalog.path("records/outside").is_dir());
    assert_eq!(catalog.tree("outside").into_iter().collect::<Vec<_>>(), [("secret.yaml".into(), b"kept".to_vec())]);
}

/// Kills `line` later and later, until it finishes first. `check` sees each state that is left.
fn kill_at_every_stage(catalog: &Catalog, line: &str, reset: impl Fn(), check: impl Fn()) {
    for step in 0.. {
        reset();
        let mut child = catalog.command(line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        std::thread::sleep(Duration::from_secs_f64(0.01 * 1.7f64.powi(step)));
        let finished = child.try_wait().unwrap().is_some();
        child.kill().unwrap();
        child.wait().unwrap();
        check();
        if finished {
            return;
        }
    }
}

#[test]
fn a_killed_build_leaves_whole_files_and_the_next_is_clean() {
    let catalog = Catalog::with("");
    let build = |first| {
        catalog.write("records/runs.yaml", many_runs(first)).ok("build");
        catalog.tree("site")
    };
    let (new, old) = (build(1100), build(1000));
    let reset = || {
        build(1000);
        catalog.write("records/runs.yaml", many_runs(1100));
    };
    kill_at_every_stage(&catalog, "build", reset, || {
        for (name, bytes) in catalog.tree("site").iter().filter(|(name, _)| !name.starts_with('.')) {
            assert!(old.get(name) == Some(bytes) || new.get(name) == Some(bytes), "{name} is half written");
        }
        assert!(build(1100) == new);
    });
}

const IMPORT: &str = "import r.csv --from triton --unit ms --gpu t4 --suite s --observed-at 2026-08-01";

fn importable() -> Catalog {
    let catalog = Catalog::with("");
    catalog.write("r.csv", (1..200).fold("N,a,b\n".to_owned(), |table, n| table + &format!("{n},0.{n},1.{n}\n")));
    catalog
}

#[test]
fn a_killed_import_harms_nothing_and_the_next_is_clean() {
    let catalog = importable();
    catalog.ok(IMPORT);
    let clean = catalog.tree("records");
    kill_at_every_stage(
        &catalog,
        IMPORT,
        || fs::remove_dir_all(catalog.path("records/s")).unwrap(),
        || {
            let left = catalog.tree("records");
            assert!(left.contains_key("parts.yaml"));
            assert!(left.iter().all(|(name, bytes)| name.starts_with('.') || clean[name] == *bytes));
            catalog.ok(IMPORT);
            assert!(catalog.tree("records") == clean);
        },
    );

    // The narrowest moment, staged by hand: the change is made, but only some files have moved.
    fs::create_dir_all(catalog.path("records/.kernelindex-pending/s")).unwrap();
    fs::rename(catalog.path("records/s/shared"), catalog.path("records/.kernelindex-pending/s/shared")).unwrap();
    catalog.ok(IMPORT).says("0 imported");
    assert!(catalog.tree("records") == clean);
}

#[cfg(unix)]
#[test]
fn a_full_disk_changes_nothing() {
    let catalog = importable();
    catalog.ok("build");
    catalog.write("records/runs.yaml", many_runs(1000));
    let before = (catalog.tree("site"), catalog.tree("records"));
    for line in ["build", IMPORT] {
        // A limit on file size makes writes fail part of the way, as a full disk does.
        let script = format!("trap '' XFSZ; ulimit -f 40; exec \"$0\" {line}");
        Outcome::of(catalog.program("sh").args(["-c", &script, env!("CARGO_BIN_EXE_kernelindex")]))
            .exits(2)
            .says("cannot write");
        assert!((catalog.tree("site"), catalog.tree("records")) == before);
    }
}

#[test]
fn two_builds_into_one_folder_do_not_interleave() {
    let [one, other] = [1000, 1100].map(|first| Catalog::with(&many_runs(first)));
    let clean = [&one, &other].map(|catalog| {
        catalog.ok("build");
        catalog.tree("site")
    });
    for _ in 0..3 {
        let start = |catalog: &Catalog| {
            catalog.command("build --out").arg(one.path("both")).stdout(Stdio::null()).spawn().unwrap()
        };
        assert!([&one, &other].map(start).iter_mut().all(|child| child.wait().unwrap().success()));
        assert!(clean.contains(&one.tree("both")));
    }
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let catalog = Catalog::with(&many_runs(1000));
    for line in ["digest records/runs.yaml", "check --format json", "find scale", "build", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(Outcome::of(catalog.command(line).stdout(writer)).exits(0).all, "");
    }
}
