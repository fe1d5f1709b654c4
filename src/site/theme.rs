//! Templates and assets: built in, unless the catalog's `templates/` has a file of the same name.
//! The only code that names Tera.

use std::borrow::Cow;
use std::path::Path;

use kernelindex_core::base::code::Code;
use kernelindex_core::base::decode::decode;
use kernelindex_core::base::digest::Digest;
use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::base::finding::Fault;
use kernelindex_core::base::text::clip;
use kernelindex_core::base::{escape, limits};
use kernelindex_core::catalog::settings::Settings;
use kernelindex_core::store;
use kernelindex_publish::api::route;
use serde::Serialize;
use tera::{Context, Kwargs, State, Tera, Value};

use super::compact::compact;
use super::markdown;
use crate::view::page::Page;

/// The folder of assets among the templates.
const ASSETS: &str = "assets/";

/// Each page's name and its Markdown, in the order of the contents.
pub type ManualPages = &'static [(&'static str, &'static str)];

/// The text files that a program brings along. It hands them in, so that editing one does not compile this code again.
pub struct BuiltIn {
    /// Each file's path under `templates/`, and its text.
    pub templates: &'static [(&'static str, &'static str)],
    /// The parts of the manual, each under its heading.
    pub manual: &'static [(&'static str, ManualPages)],
}

/// The templates and assets of one catalog, ready to render.
pub struct Theme {
    /// Made from the compacted `sources`.
    tera: Tera,
    sources: Sources,
    assets: Vec<Asset>,
    base_url: Option<String>,
    has_own_templates: bool,
    pub built_in: &'static BuiltIn,
}

/// A script, style sheet or image, which is published as it is written.
pub struct Asset {
    pub address: String,
    pub text: Cow<'static, str>,
}

/// HTML that is rendered once and placed on several pages.
#[derive(Clone)]
pub struct Fragment(Value);

/// Each template's name and text, and the values that all of them get.
struct Sources {
    templates: Vec<(&'static str, Cow<'static, str>)>,
    globals: Context,
}

impl Sources {
    /// White space matters in the feed and in plain text, so only HTML and SVG are compacted.
    fn compacted(&self) -> tera::TeraResult<Tera> {
        self.parse(
            |name, text| if name.ends_with(".html") || name.ends_with(".svg") { compact(text) } else { text.into() },
        )
    }

    fn as_written(&self) -> tera::TeraResult<Tera> {
        self.parse(|_, text| text.into())
    }

    fn parse(&self, prepare: fn(&str, &str) -> String) -> tera::TeraResult<Tera> {
        let mut tera = Tera::new();
        tera.autoescape_on([".html", ".xml", ".svg"]);
        tera.set_escape_fn(|text, out| escape::write_xml(text, out));
        tera.register_filter("markdown", |text: &str, _: Kwargs, _: &State| Value::safe_string(&markdown::note(text)));
        tera.register_filter("preformatted", |text: &str, _: Kwargs, _: &State| {
            Value::safe_string(&escape::preformatted(text))
        });
        *tera.global_context() = self.globals.clone();
        tera.add_raw_templates(self.templates.iter().map(|(name, text)| (*name, prepare(name, text))))?;
        Ok(tera)
    }
}

impl Theme {
    pub fn load(root: &Path, settings: &Settings, built_in: &'static BuiltIn) -> Result<Self> {
        Self::new(settings, built_in, &|path| store::read_optional(root, path, limits::MANIFEST_FILE_BYTES))
    }

    /// For a page that belongs to no catalog.
    pub fn built_in(built_in: &'static BuiltIn) -> Result<Self> {
        Self::new(&Settings::default(), built_in, &|_| Ok(None))
    }

    /// `own_file` gives the file at a path, if there is one to take the place of the built-in.
    fn new(
        settings: &Settings,
        built_in: &'static BuiltIn,
        own_file: &dyn Fn(&str) -> Result<Option<Vec<u8>>>,
    ) -> Result<Self> {
        let mut files = Vec::new();
        let mut has_own_templates = false;
        for (name, embedded) in built_in.templates {
            let path = format!("templates/{name}");
            let text: Cow<str> = match own_file(&path)? {
                Some(bytes) => decode(&bytes).map_err(|fault| fault.error(path))?.into_owned().into(),
                None => Cow::Borrowed(*embedded),
            };
            has_own_templates |= text != *embedded && !name.starts_with(ASSETS);
            files.push((*name, text));
        }
        let (assets, templates): (Vec<_>, Vec<_>) = files.into_iter().partition(|(name, _)| name.starts_with(ASSETS));
        let content = Digest::of(&assets);
        let assets = assets
            .into_iter()
            .map(|(name, text)| Asset { address: route::asset(content, &name[ASSETS.len()..]), text })
            .collect();

        let site = serde_json::json!({
            "title": settings.title,
            "description": settings.description,
            "base_url": settings.base_url,
            "repository": settings.repository,
            "branch": settings.branch,
        });
        let mut globals = Context::new();
        globals.insert("site", &site);
        globals.insert("assets", &route::asset_folder(content));
        globals.insert("contributing", &route::html(route::CONTRIBUTING));
        let sources = Sources { templates, globals };
        // An error is reported from the templates as they are written, where its line and column are true.
        let tera = sources.compacted().or_else(|_| sources.as_written()).map_err(|error| template_error("", &error))?;
        Ok(Self { tera, sources, assets, base_url: settings.base_url.clone(), has_own_templates, built_in })
    }

    /// Whether some template differs from the built-in one.
    pub fn has_own_templates(&self) -> bool {
        self.has_own_templates
    }

    pub fn assets(&self) -> &[Asset] {
        &self.assets
    }

    fn render(&self, template: &str, context: &Context) -> Result<String> {
        self.tera.render(template, context).map_err(|error| {
            // The same fault in the template as it is written has its true line and column.
            let as_written = self.sources.as_written().and_then(|tera| tera.render(template, context));
            template_error(template, &as_written.err().unwrap_or(error))
        })
    }

    pub fn page<V: Serialize>(&self, template: &str, address: &str, page: &Page<V>) -> Result<String> {
        let mut context = Context::new();
        let root = match address {
            // A host shows the not-found page at any depth, so its links cannot be relative.
            route::NOT_FOUND => format!("{}/", self.base_url.as_deref().unwrap_or_default()),
            _ => route::root_from(address),
        };
        context.insert("root", &root);
        context.insert("path", address);
        context.insert("title", &page.title);
        context.insert("description", &page.description);
        context.insert("credits", &page.credits);
        context.insert("view", &page.view);
        if let Some(Fragment(html)) = &page.setting {
            context.insert_value("setting", html.clone());
        }
        self.render(template, &context)
    }

    pub fn file(&self, template: &str, view: &impl Serialize) -> Result<String> {
        let mut context = Context::new();
        context.insert("view", view);
        self.render(template, &context)
    }

    pub fn fragment(&self, template: &str, view: &impl Serialize) -> Result<Fragment> {
        Ok(Fragment(Value::safe_string(&self.file(template, view)?)))
    }
}

/// Tera reports a cause, then a line of the form ` --> name:line:column`.
fn template_error(template: &str, error: &tera::Error) -> Error {
    let report = error.to_string();
    let place = report.lines().find_map(|line| line.trim().strip_prefix("--> ")).unwrap_or(template);
    let mut parts = place.split(':');
    let name = parts.next().unwrap_or_default();
    let mut number = || parts.next().and_then(|number| number.parse().ok()).unwrap_or(1);
    let at = kernelindex_core::base::finding::Position::new(number(), number());
    let cause = report.lines().next().unwrap_or_default().trim_start_matches("error: ");
    let remedy = "Correct the template, or remove it to use the built-in one.";
    Fault::new(Code::Template, clip(cause, 400), remedy).at(at).error(format!("templates/{name}")).into()
}
