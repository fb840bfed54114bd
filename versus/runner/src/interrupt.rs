//! Ctrl-C, put off until there is nothing left to clean up.

use std::sync::Once;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

/// The exit status of a program that Ctrl-C ended.
pub const STATUS: u8 = 130;

static GUARDS: AtomicUsize = AtomicUsize::new(0);
static ASKED: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// While one lives, a signal to end only makes [`check`] fail, so that the
/// error unwinds through whatever must be cleaned up.
pub struct Guard(());

impl Guard {
    pub fn raise() -> Self {
        static HANDLER: Once = Once::new();
        GUARDS.fetch_add(1, SeqCst);
        HANDLER.call_once(|| {
            // Without a handler the signal simply ends the program.
            let _ = ctrlc::set_handler(|| {
                ASKED.store(true, SeqCst);
                if GUARDS.load(SeqCst) == 0 {
                    std::process::exit(STATUS.into());
                }
            });
        });
        Self(())
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        GUARDS.fetch_sub(1, SeqCst);
    }
}

pub fn check() -> Result<(), Interrupted> {
    if ASKED.load(SeqCst) { Err(Interrupted) } else { Ok(()) }
}
