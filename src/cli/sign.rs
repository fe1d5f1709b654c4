use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::json;
use ssh_key::{Algorithm, PrivateKey};

use super::add::{Written, publish};
use crate::author::Draft;
use crate::author::misuse;
use crate::catalog::signature;
use crate::diagnostic::Fault;
use crate::digest::Digest;
use crate::error::{During, Result};
use crate::limits;
use crate::manifest::Kind;
use crate::store;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("proof").required(true))]
pub struct Sign {
    /// The published run: its name, digest or id
    #[arg(long, value_name = "RUN")]
    run: String,
    /// Your own run of the same implementation in the same group
    #[arg(long, value_name = "RUN")]
    rerun: String,
    /// Your name under [runners] in kernelindex.toml
    #[arg(long, value_name = "NAME")]
    runner: String,
    /// Your Ed25519 private key. With a passphrase, or as a .pub file for an agent, ssh-keygen signs
    #[arg(long, value_name = "FILE", group = "proof")]
    key: Option<PathBuf>,
    /// A signature made elsewhere with `ssh-keygen -Y sign`
    #[arg(long, value_name = "FILE", group = "proof")]
    signature: Option<PathBuf>,
    /// Print the result, and write nothing
    #[arg(long)]
    dry_run: bool,
}

impl Sign {
    pub fn run(self, root: &Path) -> Result<()> {
        publish(root, self.dry_run, |batch| {
            let (run, rerun) =
                (batch.named("--run", &self.run, &[Kind::Run])?, batch.named("--rerun", &self.rerun, &[Kind::Run])?);
            let signature = match (&self.key, &self.signature) {
                (Some(key), _) => sign(key, run, rerun)?,
                (None, file) => {
                    store::read_text(file.as_deref().unwrap_or(Path::new("")), limits::SETTINGS_FILE_BYTES)?
                }
            };
            let title = format!("Rerun of {} by {}", run.id(), self.runner);
            let draft = Draft::new(
                &title,
                &title,
                json!({"run": run, "rerun": rerun, "runner": self.runner, "signature": signature}),
            );
            Ok(Written {
                manifest: batch.add(Kind::Rerun, draft).map_err(misuse("sign"))?,
                folder: "reruns".into(),
                artifacts: Vec::new(),
            })
        })
    }
}

fn sign(path: &Path, run: Digest, rerun: Digest) -> Result<String> {
    let refuse = |problem: &str| {
        Fault::new("BAD_KEY", problem, "Make a key with `ssh-keygen -t ed25519`.").error(path.to_string_lossy()).into()
    };
    let text = store::read_text(path, limits::SETTINGS_FILE_BYTES)?;
    match PrivateKey::from_openssh(&text) {
        Ok(key) if key.algorithm() != Algorithm::Ed25519 => return Err(refuse("this is not an Ed25519 key")),
        Ok(key) if !key.is_encrypted() => {
            return signature::sign(&key, run, rerun).map_err(|_| refuse("this key cannot sign"));
        }
        Err(_) if !text.starts_with("ssh-ed25519 ") => return Err(refuse("this is not an OpenSSH Ed25519 key")),
        _ => {}
    }
    let mut command = Command::new("ssh-keygen");
    command
        .args(["-q", "-Y", "sign", "-n", signature::NAMESPACE, "-f"])
        .arg(path)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().during("run ssh-keygen for", path)?;
    // If ssh-keygen has given up already, its exit status says so.
    let _ = child.stdin.take().map(|mut input| input.write_all(signature::message(run, rerun).as_bytes()));
    let output = child.wait_with_output().during("run ssh-keygen for", path)?;
    if output.status.success() {
        Ok(String::from_utf8_lossy(&output.stdout).into())
    } else {
        Err(refuse("ssh-keygen could not sign with this key"))
    }
}
