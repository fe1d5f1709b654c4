//! The preview server. It renders a file of the site when it is asked for, and gives out nothing else.

mod http;

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};

use hyper::Method;
use hyper::http::request::Parts;
use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::base::escape;
use kernelindex_publish::api::route;
use kernelindex_publish::reader::Source;

use self::http::{Asked, Reply};

const HTML: &str = "text/html; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";
const WORKERS: usize = 4;

pub struct Preview {
    port: u16,
    /// The requests that wait. A `None` tells one worker to stop.
    waiting: Mutex<Receiver<Option<Asked>>>,
    queue: Sender<Option<Asked>>,
    reload_script: &'static str,
    /// How many states of the catalog have been shown. A page reloads when this changes.
    shown: u64,
}

/// One state of the catalog.
struct Showing<'a> {
    number: u64,
    reload_script: &'static str,
    /// Or why there is none.
    site: Result<&'a dyn Source, &'a str>,
}

fn reply(status: u16, media_type: &'static str, body: Vec<u8>) -> Reply {
    Reply { status, media_type, body }
}

impl Preview {
    pub fn bind(port: u16, reload_script: &'static str) -> Result<Self> {
        let refused =
            |cause| Error::Io(format!("cannot listen on 127.0.0.1:{port}: {cause}. Choose another with --port N."));
        let (queue, waiting) = mpsc::channel();
        let port = http::listen(port, queue.clone()).map_err(refused)?;
        Ok(Self { port, waiting: Mutex::new(waiting), queue, reload_script, shown: 0 })
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// Answers requests for as long as `wait` takes. Those that come later are kept for the next call.
    pub fn show<T>(&mut self, site: Result<&dyn Source, &str>, wait: impl FnOnce() -> T) -> T {
        self.shown += 1;
        let showing = Showing { number: self.shown, reload_script: self.reload_script, site };
        std::thread::scope(|scope| {
            for _ in 0..WORKERS {
                scope.spawn(|| {
                    while let Some(Asked { head, reply }) = self.next_request() {
                        // A browser that has left is no failure.
                        let _ = reply.send(showing.answer(&head));
                    }
                });
            }
            let outcome = wait();
            for _ in 0..WORKERS {
                self.queue.send(None).expect("this holds the receiver too");
            }
            outcome
        })
    }

    fn next_request(&self) -> Option<Asked> {
        self.waiting.lock().expect("no worker panics while it waits").recv().ok().flatten()
    }
}

impl Showing<'_> {
    fn answer(&self, request: &Parts) -> Reply {
        // Another site can point its own name at 127.0.0.1, and would then be allowed to read this one.
        let host = request.headers.get("Host").map(|host| host.to_str().unwrap_or_default());
        if host.is_some_and(|host| !matches!(host.split(':').next(), Some("127.0.0.1" | "localhost"))) {
            return reply(403, TEXT, "Use 127.0.0.1 or localhost.\n".into());
        }
        if !matches!(request.method, Method::GET | Method::HEAD) {
            return reply(405, TEXT, "Only GET and HEAD are served.\n".into());
        }
        let path = request.uri.path().trim_start_matches('/');
        let address = route::served(path);
        match (address.as_str(), self.site) {
            ("_preview/reload.js", _) => reply(200, media_type(&address), self.reload_script.into()),
            ("_preview/build", _) => reply(200, TEXT, self.number.to_string().into()),
            (_, Ok(site)) => self.file(site, &address).unwrap_or_else(|error| self.failure(&error.to_string())),
            (_, Err(message)) => self.failure(message),
        }
    }

    fn file(&self, site: &dyn Source, address: &str) -> Result<Reply> {
        Ok(match site.file(address)? {
            Some(page) if route::is_page(address) => self.page(200, &String::from_utf8_lossy(&page)),
            Some(bytes) => reply(200, media_type(address), bytes),
            None => {
                let page = site.file(route::NOT_FOUND)?.unwrap_or_default();
                self.page(404, &String::from_utf8_lossy(&page))
            }
        })
    }

    fn failure(&self, message: &str) -> Reply {
        let head = "<!doctype html><html lang=\"en\"><meta name=\"color-scheme\" content=\"light dark\"><title>Build failed</title>";
        let cause = escape::preformatted(message);
        self.page(
            500,
            &format!(
                "{head}<h1>The build failed</h1><p>This page reloads when the files change.</p><pre>{cause}</pre>"
            ),
        )
    }

    fn page(&self, status: u16, html: &str) -> Reply {
        let script = format!("<script src=\"/_preview/reload.js\" data-build=\"{}\"></script>", self.number);
        reply(status, HTML, [html, &script].concat().into())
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
