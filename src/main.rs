use std::process::ExitCode;

// Parsing and rendering allocate many small values on every thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    kernelindex::run()
}
