use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use notify::{RecursiveMode, Watcher};

use super::build::Build;
use super::print;
use crate::error::{During, Error, Result};
use crate::preview::Preview;
use crate::store::{output, records};

/// An editor's save or a git checkout is many events; a rebuild waits for this much quiet.
const QUIET: Duration = Duration::from_millis(100);
const FOLDERS: [&str; 2] = [records::FOLDER, "templates"];

#[derive(clap::Args)]
pub struct Serve {
    /// The port; 0 takes any free one
    #[arg(long, value_name = "N", default_value = "8000")]
    port: u16,
    #[command(flatten)]
    build: Build,
}

impl Serve {
    pub fn run(self, root: &Path) -> Result<()> {
        let folder = self.build.folder(root);
        let real_root = root.canonicalize().during("find", root)?;
        let inputs = [FOLDERS[0], FOLDERS[1], crate::config::FILE].map(|name| real_root.join(name));
        let (changed, changes) = mpsc::channel();
        let watch_error = |error| Error::io("watch", root, error);
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let is_input = |path: &Path| inputs.iter().any(|input| path.starts_with(input));
            if event.is_ok_and(|event| {
                event.need_rescan() || (!event.kind.is_access() && event.paths.iter().any(|path| is_input(path)))
            }) {
                let _ = changed.send(());
            }
        })
        .map_err(watch_error)?;
        watcher.watch(&real_root, RecursiveMode::NonRecursive).map_err(watch_error)?;

        let preview = Preview::bind(self.port, folder.clone())?;
        for round in 0.. {
            // Watched anew each time, since a folder may have been created or replaced.
            for path in
                FOLDERS.map(|name| real_root.join(name)).iter().filter(|path| path.is_dir() && !path.is_symlink())
            {
                // A file that vanishes during the walk fails it, and also starts another round.
                watcher
                    .watch(path, RecursiveMode::Recursive)
                    .unwrap_or_else(|error| print::error(&watch_error(error).to_string()));
            }
            match self.build.build(root).and_then(|_| output::published(&folder)) {
                Err(error @ Error::Usage(_)) if round == 0 => return Err(error),
                outcome => preview
                    .update(outcome.map_err(|error| error.to_string()).inspect_err(|message| print::error(message))),
            }
            if round == 0 {
                print::text(&format!("Serving at http://127.0.0.1:{}/ (Ctrl-C stops)\n", preview.start()))?;
            }
            changes.recv().map_err(|_| Error::io("watch", root, "the watcher stopped"))?;
            while changes.recv_timeout(QUIET).is_ok() {}
        }
        Ok(())
    }
}
