//! What a reader needs to use the code that was measured: its source, its licence and a way to install it.

use super::*;

/// The label of an implementation whose own version was released before its code was written. Its value is the first
/// release that has the code.
pub const FIRST_RELEASE: &str = "first_release";

/// A public library that benchmarks call without saying how to get it.
struct Library {
    /// The label `project` of its implementations.
    project: &'static str,
    repository: &'static str,
    license: &'static str,
    package: &'static str,
}

const LIBRARIES: [Library; 4] = [
    Library {
        project: "pytorch",
        repository: "https://github.com/pytorch/pytorch",
        license: "BSD-3-Clause",
        package: "torch",
    },
    Library {
        project: "hugging-face-transformers",
        repository: "https://github.com/huggingface/transformers",
        license: "Apache-2.0",
        package: "transformers",
    },
    Library {
        project: "deepspeed",
        repository: "https://github.com/deepspeedai/DeepSpeed",
        license: "Apache-2.0",
        package: "deepspeed",
    },
    Library {
        project: "megatron-lm",
        repository: "https://github.com/NVIDIA/Megatron-LM",
        license: "Apache-2.0 AND BSD-3-Clause",
        package: "megatron-core",
    },
];

/// One way to install an implementation.
pub struct Installation {
    pub variant: BuildVariant,
    /// False if it may give other code than was measured, as an unpinned command does.
    pub gives_revision: bool,
}

impl Manifest<Implementation> {
    /// The library that it is a call of. A fork is not the library.
    fn library(&self) -> Option<&'static Library> {
        let project = self.metadata.label("project")?;
        let library = LIBRARIES.iter().find(|library| library.project == project)?;
        let is_upstream = self.spec.project_revision.repository.as_deref().is_none_or(|url| url == library.repository);
        (is_upstream && &*self.spec.callable.language == "python").then_some(library)
    }

    /// The repository that it states, or else its library's.
    pub fn repository(&self) -> Option<&str> {
        self.spec.project_revision.repository.as_deref().or_else(|| Some(self.library()?.repository))
    }

    /// The licence that it concludes. If it states none at all, its library's.
    pub fn license(&self) -> Option<&str> {
        let Licensing { declared, concluded, .. } = &self.spec.licensing;
        if declared.is_none() && concluded.is_none() { Some(self.library()?.license) } else { self.spec.license() }
    }

    /// Its build variants, or else its library's package, each pinned to its revision where that can be done. If none
    /// gives that revision and a clone would, the clone comes first.
    pub fn installations(&self) -> Vec<Installation> {
        let revision = &self.spec.project_revision;
        let mut variants = self.spec.build_variants.clone().unwrap_or_default();
        if variants.is_empty()
            && let Some(library) = self.library()
        {
            let install = Install { package: Some(literal(library.package)), ..Install::new(InstallKind::Pip) };
            variants.push(BuildVariant { name: literal("pip"), install, requirements: None });
        }
        let mut installations: Vec<_> = variants.into_iter().map(|variant| self.pinned(variant)).collect();
        let is_unpinned = !installations.is_empty() && !installations.iter().any(|way| way.gives_revision);
        if is_unpinned && revision.repository.is_some() && revision.commit.is_some() {
            let install = Install { repository: revision.repository.clone(), ..Install::new(InstallKind::Git) };
            installations.insert(0, self.pinned(BuildVariant { name: literal("git"), install, requirements: None }));
        }
        installations
    }

    /// The first command that installs the revision that was measured.
    pub fn install_command(&self) -> Option<String> {
        self.installations().iter().filter(|way| way.gives_revision).find_map(|way| way.variant.install.command())
    }

    fn pinned(&self, mut variant: BuildVariant) -> Installation {
        let ProjectRevision { commit, version, .. } = &self.spec.project_revision;
        let release = self.release();
        let install = &mut variant.install;
        let pins = [commit.as_deref().map(|commit| &commit[..7]), release];
        let has_pin = |text: Option<&str>| pins.iter().flatten().any(|pin| text.is_some_and(|text| names(text, pin)));
        let is_pinned = if install.command.is_some() {
            has_pin(install.command.as_deref())
        } else if matches!(install.kind, InstallKind::Git | InstallKind::Source) {
            install.commit = install.commit.take().or(commit.clone());
            install.commit.is_some() && (commit.is_none() || install.commit == *commit)
        } else if install.version.is_some() {
            // An image's tag need not be the version of the code in it.
            let is_image = install.kind == InstallKind::Container;
            is_image || version.is_none() || install.version == *version || has_pin(install.version.as_deref())
        } else if install.kind == InstallKind::Pip && install.package.as_deref().is_some_and(is_bare_package) {
            install.version = release.map(Text::clipped);
            release.is_some()
        } else {
            has_pin(install.package.as_deref())
        };
        Installation { variant, gives_revision: is_pinned || (commit.is_none() && version.is_none()) }
    }

    /// The release that holds its code: its version without the build that follows a `+`.
    fn release(&self) -> Option<&str> {
        let release = self.spec.project_revision.version.as_deref()?.split('+').next()?;
        let is_released = self.metadata.label(FIRST_RELEASE).is_none() && !release.contains("dev");
        (is_released && !release.is_empty()).then_some(release)
    }

    /// What a reader would miss to use it, in words. Empty if nothing is missing.
    pub fn lacks(&self) -> Vec<&'static str> {
        let installations = self.installations();
        let needs = [
            (self.spec.has_source() || self.library().is_some(), "public source"),
            (
                installations.iter().any(|way| way.gives_revision),
                if installations.is_empty() { "a way to install it" } else { "a way to install the measured revision" },
            ),
            (self.license().is_some(), "a concluded SPDX licence"),
        ];
        needs.into_iter().filter(|(has, _)| !has).map(|(_, what)| what).collect()
    }
}

/// Whether a text has a version or the start of a commit in it. `1.2` is not in `1.2.3` or `11.2`.
fn names(text: &str, pin: &str) -> bool {
    let is_commit = pin.len() == 7 && pin.chars().all(|c| c.is_ascii_hexdigit());
    text.match_indices(pin).any(|(at, _)| {
        let is_range = text[..at].trim_end_matches('=').ends_with(['>', '<', '~', '!']);
        let has_digits_before = text[..at].trim_end_matches('.').ends_with(|c: char| c.is_ascii_digit());
        let has_digits_after = text[at + pin.len()..].trim_start_matches('.').starts_with(|c: char| c.is_ascii_digit());
        is_commit || !(is_range || has_digits_before || has_digits_after)
    })
}

/// A name, perhaps with extras, to which `==` and a version can be added.
fn is_bare_package(package: &str) -> bool {
    package.chars().all(|c| c.is_ascii_alphanumeric() || "-_.[],".contains(c))
}
