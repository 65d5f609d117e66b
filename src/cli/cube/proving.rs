//! What a terminal shows while `optimal` works.

use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::report::notice;
use crate::cube::format_moves;
use crate::solve::progress::Progress;

const STEPS: u64 = 1000;

/// A bar on standard error, drawn only on a terminal, and gone when it is dropped.
pub(crate) struct ProofBar(ProgressBar);

impl ProofBar {
    pub fn new() -> ProofBar {
        let style = ProgressStyle::with_template("{prefix}\n{bar:40} {msg}").expect("the template is valid");
        ProofBar(ProgressBar::new(STEPS).with_style(style))
    }

    pub fn show(&self, progress: Progress) {
        match progress {
            Progress::Best(best) => {
                let (moves, at_least) = (best.moves(), best.at_least().unwrap_or(0));
                self.0.set_prefix(format!(
                    "{} // {} so far, at least {at_least}",
                    format_moves(&moves),
                    moves.len()
                ));
            }
            Progress::Task(task) => {
                self.0.set_message(task.label());
                self.0.set_position((task.share() * STEPS as f32) as u64);
            }
            Progress::Problem(text) => self.0.suspend(|| notice(text)),
            Progress::TableTime(_) => {}
        }
    }
}

impl Drop for ProofBar {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
