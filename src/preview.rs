//! The preview server. It gives out the files that the last build wrote, and nothing else.

use std::path::PathBuf;
use std::sync::{Arc, RwLock};

use foldhash::HashSet;
use tiny_http::{Header, Method, Request, Response, Server};

use crate::error::{Error, Result};
use crate::store;
use crate::text::escape;

const RELOAD_SCRIPT: &str = include_str!("../templates/preview/reload.js");
const HTML: &str = "text/html; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";
const WORKERS: usize = 4;

/// The site's files, or why it could not be built.
pub type Outcome = Result<HashSet<Box<str>>, String>;

pub struct Preview {
    server: Server,
    folder: PathBuf,
    /// With the number of the build.
    state: RwLock<(u64, Outcome)>,
}

impl Preview {
    pub fn bind(port: u16, folder: PathBuf) -> Result<Arc<Self>> {
        let refused =
            |cause| Error::Io(format!("cannot listen on 127.0.0.1:{port}: {cause}. Choose another with --port N."));
        let server = Server::http(("127.0.0.1", port)).map_err(refused)?;
        Ok(Arc::new(Self { server, folder, state: RwLock::new((0, Ok(HashSet::default()))) }))
    }

    pub fn update(&self, outcome: Outcome) {
        let mut state = self.state.write().expect("no handler panics");
        *state = (state.0 + 1, outcome);
    }

    /// Answers requests from now on. Returns the port.
    pub fn start(self: &Arc<Self>) -> u16 {
        for preview in std::iter::repeat_n(self.clone(), WORKERS) {
            std::thread::spawn(move || preview.server.incoming_requests().for_each(|request| preview.respond(request)));
        }
        self.server.server_addr().to_ip().map_or(0, |address| address.port())
    }

    fn respond(&self, request: Request) {
        let (status, kind, body) = self.answer(&request);
        let headers = [("Content-Type", kind), ("Cache-Control", "no-store"), ("X-Content-Type-Options", "nosniff")];
        let headers = headers.into_iter().filter_map(|(name, value)| Header::from_bytes(name, value).ok());
        // A browser that has left is no failure.
        let _ =
            request.respond(headers.fold(Response::from_data(body).with_status_code(status), Response::with_header));
    }

    fn answer(&self, request: &Request) -> (u16, &'static str, Vec<u8>) {
        // Another site can point its own name at 127.0.0.1, and would then be allowed to read this one.
        let host =
            request.headers().iter().find(|header| header.field.equiv("Host")).map(|header| header.value.as_str());
        if host.is_some_and(|host| !matches!(host.split(':').next(), Some("127.0.0.1" | "localhost"))) {
            return (403, TEXT, "Use 127.0.0.1 or localhost.\n".into());
        }
        if !matches!(request.method(), Method::Get | Method::Head) {
            return (405, TEXT, "Only GET and HEAD are served.\n".into());
        }
        let path = request.url().split(['?', '#']).next().unwrap_or_default().trim_start_matches('/');
        let name = if path.is_empty() || path.ends_with('/') { format!("{path}index.html") } else { path.to_owned() };
        let (build, outcome) = &*self.state.read().expect("no handler panics");
        let reloading = |page: &str| {
            (page.to_owned() + &format!("<script src=\"/_preview/reload.js\" data-build=\"{build}\"></script>")).into()
        };
        let read = |name: &str| store::read_optional(&self.folder, name, u64::MAX - 1).ok().flatten();
        match (name.as_str(), outcome) {
            ("_preview/reload.js", _) => (200, media_type(&name), RELOAD_SCRIPT.into()),
            ("_preview/build", _) => (200, TEXT, build.to_string().into()),
            (_, Err(message)) => {
                let page = "<!doctype html><html lang=\"en\"><meta name=\"color-scheme\" content=\"light dark\"><title>Build failed</title><h1>The build failed</h1>";
                (
                    500,
                    HTML,
                    reloading(&format!(
                        "{page}<p>This page reloads when the files change.</p><pre>{}</pre>",
                        escape::preformatted(message)
                    )),
                )
            }
            (_, Ok(files)) => match files.get(name.as_str()).and_then(|name| read(name)) {
                Some(page) if name.ends_with(".html") => (200, HTML, reloading(&String::from_utf8_lossy(&page))),
                Some(bytes) => (200, media_type(&name), bytes),
                None => {
                    let page = String::from_utf8_lossy(&read("404.html").unwrap_or_default()).into_owned();
                    (
                        404,
                        HTML,
                        reloading(
                            &page
                                .replace("href=\"", "href=\"/")
                                .replace("src=\"", "src=\"/")
                                .replace("=\"/http", "=\"http"),
                        ),
                    )
                }
            },
        }
    }
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("xml") => "application/xml",
        Some("txt" | "jsonl" | "csv") => TEXT,
        _ => "application/octet-stream",
    }
}
