//! The target for `cargo fuzz`; docs/architecture.md has the command. It lives in a dot folder so that
//! `cargo install --git` finds one program in the repository.

#![no_main]

use kernelindex::fuzzing;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match std::env::var("READER").as_deref() {
    Ok("scalars") => fuzzing::scalars(bytes),
    Ok("query") => fuzzing::query(bytes),
    Ok("python") => fuzzing::python(bytes),
    Ok("manifests") => fuzzing::manifests(bytes),
    Ok("points") => fuzzing::points(bytes),
    Ok("recipes") => fuzzing::recipes(bytes),
    Ok("results") => fuzzing::results(bytes),
    Ok("profiles") => fuzzing::profiles(bytes),
    Ok("configs") => fuzzing::configs(bytes),
    _ => fuzzing::any(bytes),
});
