//! Ctrl-C and its like. They only set a flag, so that processes are ended and files removed in the ordinary way.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use kernelindex_core::base::error::{Error, Result};
use signal_hook::consts::TERM_SIGNALS;

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::new(AtomicBool::new(false));
    for signal in TERM_SIGNALS {
        signal_hook::flag::register(*signal, flag.clone()).expect("these signals may be caught");
    }
    flag
});

/// Fails if a signal has come since the first call.
pub fn check() -> Result<()> {
    if IS_INTERRUPTED.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
}
