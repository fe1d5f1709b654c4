//! One Python process with the harness in it. Dropping it ends that process and all that it started.

use std::collections::VecDeque;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use kernelindex_core::base::error::{During, Error, Result};
use kernelindex_core::base::limits;
use tempfile::TempDir;

use crate::interrupt;

/// Starts each line that is an answer.
const MARK: &[u8] = b"kernelindex: ";
const PATIENCE: Duration = Duration::from_millis(20);
/// How much is kept of what the process prints.
const TAIL_BYTES: usize = 3000;

macro_rules! files {
    ($($name:literal,)*) => { [$(($name, include_str!(concat!("harness/", $name)))),*] };
}

const FILES: [(&str, &str); 8] = files![
    "main.py",
    "kernelindex_harness/__init__.py",
    "kernelindex_harness/candidate.py",
    "kernelindex_harness/device.py",
    "kernelindex_harness/guards.py",
    "kernelindex_harness/inputs.py",
    "kernelindex_harness/references.py",
    "kernelindex_harness/session.py",
];

pub struct Process {
    child: Child,
    answers: Receiver<Reply>,
    tail: Arc<Mutex<VecDeque<u8>>>,
    tail_reader: JoinHandle<()>,
    /// Each process has a copy of its own, so that a kernel cannot edit the harness of the one that judges it.
    _harness: TempDir,
}

pub enum Reply {
    Answer(Vec<u8>),
    TooLong,
    Ended(ExitStatus),
    Late,
}

pub fn folder() -> Result<TempDir> {
    tempfile::Builder::new().prefix("kernelindex-").tempdir().during("write in", &std::env::temp_dir())
}

impl Process {
    pub fn start(python: &Path) -> Result<Self> {
        interrupt::check()?;
        let harness = folder()?;
        for (name, text) in FILES {
            let path = harness.path().join(name);
            fs::create_dir_all(path.parent().expect("it is in a folder")).during("write", &path)?;
            fs::write(&path, text).during("write", &path)?;
        }
        let mut command = Command::new(python);
        command.arg(harness.path().join("main.py")).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        family::found(&mut command);
        let mut child = command.spawn().map_err(|cause| {
            let python = python.display();
            Error::Io(format!("cannot run {python}: {cause}. Install Python with PyTorch, or name one with --python."))
        })?;
        let (sender, answers) = mpsc::sync_channel(1);
        let (out, printed) = (child.stdout.take().expect("it is piped"), child.stderr.take().expect("it is piped"));
        thread::spawn(move || read_answers(out, &sender));
        let tail = Arc::<Mutex<_>>::default();
        let shared = Arc::clone(&tail);
        let tail_reader = thread::spawn(move || keep_tail(printed, &shared));
        Ok(Self { child, answers, tail, tail_reader, _harness: harness })
    }

    pub fn ask(&mut self, command: &str, deadline: Instant) -> Result<Reply> {
        // If the process has gone, the wait below says so.
        let _ = writeln!(self.child.stdin.as_mut().expect("it is piped"), "{command}");
        loop {
            interrupt::check()?;
            if Instant::now() > deadline {
                return Ok(Reply::Late);
            }
            match self.answers.recv_timeout(PATIENCE) {
                Ok(reply) => return Ok(reply),
                Err(RecvTimeoutError::Disconnected) => thread::sleep(PATIENCE),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if let Ok(Some(status)) = self.child.try_wait() {
                return Ok(Reply::Ended(status));
            }
        }
    }

    /// Ends the process, and gives the end of what it printed.
    pub fn last_words(&mut self) -> String {
        self.end();
        let start = Instant::now();
        while !self.tail_reader.is_finished() && start.elapsed() < Duration::from_secs(1) {
            thread::sleep(PATIENCE);
        }
        let mut tail = self.tail.lock().expect("its reader does not panic");
        String::from_utf8_lossy(tail.make_contiguous()).trim().to_owned()
    }

    fn end(&mut self) {
        if self.child.stdin.take().is_some() {
            let _ = self.child.kill();
            family::end(&mut self.child);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

fn read_answers(out: ChildStdout, answers: &SyncSender<Reply>) {
    let mut out = BufReader::new(out);
    loop {
        let mut line = Vec::new();
        if !matches!(out.by_ref().take(limits::HARNESS_ANSWER_BYTES).read_until(b'\n', &mut line), Ok(1..)) {
            return;
        }
        let Some(answer) = line.strip_prefix(MARK) else { continue };
        let is_whole = (line.len() as u64) < limits::HARNESS_ANSWER_BYTES;
        if answers.send(if is_whole { Reply::Answer(answer.to_vec()) } else { Reply::TooLong }).is_err() {
            return;
        }
    }
}

fn keep_tail(mut printed: ChildStderr, tail: &Mutex<VecDeque<u8>>) {
    let mut piece = [0; 8192];
    while let Ok(length @ 1..) = printed.read(&mut piece) {
        let mut tail = tail.lock().expect("its reader does not panic");
        tail.extend(&piece[..length]);
        let excess = tail.len().saturating_sub(TAIL_BYTES);
        tail.drain(..excess);
    }
}

/// A process together with those that it starts.
#[cfg(unix)]
mod family {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, kill_process_group, waitpid};

    pub fn found(command: &mut Command) {
        command.process_group(0);
        // A descendant that leaves the group becomes this program's child once its parent has gone.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(getpid()));
    }

    pub fn end(child: &mut Child) {
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
        let _ = child.wait();
        while let Some(orphan) = any_child().filter(|orphan| kill_process(*orphan, Signal::KILL).is_ok()) {
            let _ = waitpid(Some(orphan), WaitOptions::empty());
        }
    }

    /// Only Linux lists its processes in this way.
    fn any_child() -> Option<Pid> {
        let own = getpid().as_raw_nonzero().to_string();
        std::fs::read_dir("/proc").ok()?.flatten().find_map(|entry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            // After the name, which is in brackets, come the state and the parent.
            let stat = std::fs::read(entry.path().join("stat")).ok()?;
            let parent = stat.rsplit(|byte| *byte == b')').next()?.split(|byte| *byte == b' ').nth(2)?;
            (parent == own.as_bytes()).then_some(pid)
        })
    }
}

#[cfg(not(unix))]
mod family {
    pub fn found(_: &mut std::process::Command) {}

    pub fn end(child: &mut std::process::Child) {
        let _ = child.wait();
    }
}
