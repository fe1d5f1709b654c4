//! Hugo, given the easier job: it gets each run validated, digested and ranked, and renders only
//! the run pages and their JSON, with no lists, feeds or sitemap.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::measure::Job;

const SETTINGS: &str = r#"
baseURL = "https://example.org/index/"
title = "GPU kernel index"
uglyURLs = true
disableKinds = ["home", "section", "taxonomy", "term", "rss", "sitemap", "robotsTXT", "404"]
[outputs]
page = ["html", "json"]
"#;

/// `None` without Hugo. `site` is a site of ours, whose run downloads become Hugo's content.
pub fn job(site: &Path, folder: &Path) -> Option<Job> {
    let version = Command::new("hugo").arg("version").output().ok()?;
    println!("{}", String::from_utf8_lossy(&version.stdout).split_whitespace().take(2).collect::<Vec<_>>().join(" "));
    for part in ["content/runs", "layouts"] {
        fs::create_dir_all(folder.join(part)).unwrap();
    }
    fs::write(folder.join("hugo.toml"), SETTINGS).unwrap();
    fs::write(folder.join("layouts/single.html"), include_str!("hugo.html")).unwrap();
    fs::write(folder.join("layouts/single.json"), "{{ .Params.run | jsonify }}").unwrap();
    let downloads = fs::read_dir(site.join("runs")).unwrap().map(|entry| entry.unwrap().path());
    for path in downloads.filter(|path| path.extension().is_some_and(|ending| ending == "json")) {
        let page = format!("{{\"params\": {{\"run\": {}}}}}\n", fs::read_to_string(&path).unwrap());
        fs::write(folder.join("content/runs").join(path.with_extension("md").file_name().unwrap()), page).unwrap();
    }
    Some(
        Job::new("Hugo, run pages and JSON only", "hugo", &["--quiet", "--source", folder.to_str().unwrap()])
            .without(folder.join("public")),
    )
}
