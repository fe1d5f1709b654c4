//! Templates and assets: embedded, unless the catalog's `templates/` has a file of the same name.
//! The only code that names Tera.

use std::borrow::Cow;
use std::path::Path;

use serde::Serialize;
use tera::{Context, Kwargs, State, Tera, Value};

use super::markdown;
use crate::config::Config;
use crate::diagnostic::Fault;
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::limits;
use crate::store;
use crate::text::{clip, decode::decode, escape};
use crate::view::page::Page;
use crate::view::route;

pub const NOT_FOUND: &str = "404.html";
const ASSETS: &str = "assets/";

macro_rules! embedded {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../templates/", $name)))),*] };
}

const FILES: &[(&str, &str)] = embedded![
    "404.html",
    "badge.svg",
    "base.html",
    "compare.html",
    "components.html",
    "directory.html",
    "doc.html",
    "feed.xml",
    "group.html",
    "home.html",
    "implementation.html",
    "llms.txt",
    "operation.html",
    "profile.html",
    "records.html",
    "run.html",
    "search.html",
    "setting.html",
    "assets/answer.js",
    "assets/compare.js",
    "assets/comparison.js",
    "assets/dom.js",
    "assets/icon.svg",
    "assets/query.js",
    "assets/search.js",
    "assets/site.css",
    "assets/site.js",
];

pub struct Theme {
    tera: Tera,
    assets: Vec<(&'static str, Cow<'static, str>)>,
    /// Named by a hash of its content, so that a browser never mixes the scripts of two deployments.
    asset_folder: String,
    base_url: Option<String>,
}

/// HTML that is rendered once and placed on several pages.
pub struct Fragment(Value);

impl Theme {
    pub fn load(root: &Path, config: &Config) -> Result<Self> {
        let mut files = Vec::new();
        for (name, embedded) in FILES {
            let path = format!("templates/{name}");
            let text = match store::read_optional(root, &path, limits::MANIFEST_FILE_BYTES)? {
                Some(bytes) => decode(&bytes).map_err(|fault| fault.error(path))?.into_owned().into(),
                None => Cow::Borrowed(*embedded),
            };
            files.push((*name, text));
        }
        let (assets, templates): (Vec<_>, Vec<_>) = files.into_iter().partition(|(name, _)| name.starts_with(ASSETS));
        let asset_folder = format!("{ASSETS}{}", Digest::of(&assets).short());

        let mut tera = Tera::new();
        tera.autoescape_on([".html", ".xml", ".svg"]);
        tera.set_escape_fn(|text, out| escape::write_xml(text, out));
        tera.register_filter("markdown", |text: &str, _: Kwargs, _: &State| Value::safe_string(&markdown::note(text)));
        tera.register_filter("preformatted", |text: &str, _: Kwargs, _: &State| {
            Value::safe_string(&escape::preformatted(text))
        });
        let site = serde_json::json!({"title": config.title, "description": config.description, "base_url": config.base_url, "repository": config.repository});
        tera.global_context().insert("site", &site);
        tera.global_context().insert("assets", &asset_folder);
        tera.global_context().insert("contributing", &route::html(route::CONTRIBUTING));
        tera.add_raw_templates(templates).map_err(|error| template_error("", &error))?;
        Ok(Self { tera, assets, asset_folder, base_url: config.base_url.clone() })
    }

    pub fn assets(&self) -> impl Iterator<Item = (String, &str)> {
        self.assets.iter().map(|(name, text)| (format!("{}/{}", self.asset_folder, &name[ASSETS.len()..]), &**text))
    }

    fn render(&self, template: &str, context: &Context) -> Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(16 << 10);
        self.tera.render_to(template, context, &mut bytes).map_err(|error| template_error(template, &error))?;
        Ok(bytes)
    }

    pub fn page<V: Serialize>(&self, template: &str, page: &Page<V>, setting: Option<&Fragment>) -> Result<Vec<u8>> {
        let mut context = Context::new();
        // A host shows the not-found page at any depth, so its links cannot be relative.
        let base = self.base_url.as_ref().filter(|_| page.path == NOT_FOUND);
        context.insert("root", &base.map_or_else(|| route::root_from(&page.path), |base| format!("{base}/")));
        context.insert("path", &page.path);
        context.insert("title", &page.title);
        context.insert("description", &page.description);
        context.insert("credits", &page.credits);
        context.insert("view", &page.view);
        setting.into_iter().for_each(|fragment| context.insert_value("setting", fragment.0.clone()));
        self.render(template, &context)
    }

    pub fn file(&self, template: &str, view: &impl Serialize) -> Result<Vec<u8>> {
        let mut context = Context::new();
        context.insert("view", view);
        self.render(template, &context)
    }

    pub fn fragment(&self, template: &str, view: &impl Serialize) -> Result<Fragment> {
        Ok(Fragment(Value::safe_string(&String::from_utf8_lossy(&self.file(template, view)?))))
    }
}

/// Tera reports a cause, then a line of the form ` --> name:line:column`.
fn template_error(template: &str, error: &tera::Error) -> Error {
    let report = error.to_string();
    let place = report.lines().find_map(|line| line.trim().strip_prefix("--> ")).unwrap_or(template);
    let mut parts = place.split(':');
    let name = parts.next().unwrap_or_default();
    let mut number = || parts.next().and_then(|number| number.parse().ok()).unwrap_or(1);
    let at = crate::diagnostic::Position::new(number(), number());
    let cause = report.lines().next().unwrap_or_default().trim_start_matches("error: ");
    let remedy = "Correct the template, or remove it to use the built-in one.";
    Fault::new("TEMPLATE", clip(cause, 400), remedy).at(at).error(format!("templates/{name}")).into()
}
