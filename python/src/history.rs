//! The inputs that led to a world. Its clones and snapshots share what they have in common.

use std::sync::Arc;

use groundspeed::Input;

/// A run of frames with the same buttons, and all that came before it.
#[derive(Clone, Default)]
pub struct History {
    input: Input,
    count: u64,
    frames: u64,
    earlier: Option<Arc<Self>>,
}

impl History {
    pub fn push(&mut self, input: Input, count: u64) {
        if count == 0 {
            return;
        }
        if input != self.input && self.count > 0 {
            let earlier = std::mem::take(self);
            self.frames = earlier.frames;
            self.earlier = Some(Arc::new(earlier));
        }
        self.input = input;
        self.count += count;
        self.frames += count;
    }

    pub fn frames(&self) -> u64 {
        self.frames
    }

    /// As [`groundspeed::Inputs`] are written, but of any length.
    pub fn to_text(&self) -> String {
        let runs = std::iter::successors(Some(self), |run| run.earlier.as_deref()).filter(|run| run.count > 0);
        let mut runs: Vec<_> = runs.map(|run| format!("{}:{}", run.count, run.input)).collect();
        runs.reverse();
        runs.join(" ")
    }
}

/// Left to itself, a long chain would be dropped by recursion and overflow the stack.
impl Drop for History {
    fn drop(&mut self) {
        let mut next = self.earlier.take();
        while let Some(mut run) = next.and_then(Arc::into_inner) {
            next = run.earlier.take();
        }
    }
}
