//! A starter file: PyTorch's own function, under a comment that says what a kernel must do and how to measure it.

use super::signature::{Dtype, Signature};
use super::task::Task;

const LINE_CHARS: usize = 110;

impl Task {
    pub fn starter(&self) -> String {
        self.signature.starter(self.dtype, &self.command())
    }
}

impl Signature {
    /// The flags of `measure` that pick its primitive and function.
    pub(super) fn flags(&self) -> String {
        let function = self.function.map_or(String::new(), |function| format!(" --function {function}"));
        format!("--primitive {}{function}", self.primitive().name)
    }

    /// A task that is small enough to try on a CPU.
    pub fn example(&'static self, dtype: Dtype) -> Task {
        let size = |name: &str| match name {
            "tp" => 1,
            "batch" | "kv_heads" | "topk" => 2,
            "heads" | "experts" => 8,
            "m" | "rows" | "tokens" | "head_dim" => 64,
            "cols" => 4096,
            "elements" => 262_144,
            _ => 256,
        };
        let own = self.primitive().sizes.iter().filter(|size| self.operation().axes.contains_key(&size.name));
        let sizes = own.map(|it| (it.name.to_string(), size(&it.name))).collect();
        Task { signature: self, sizes, dtype, is_causal: false }
    }

    fn starter(&self, dtype: Dtype, command: &str) -> String {
        let limits = dtype.limits();
        let mut rules = format!(
            "Replace the body with your own. It must return a new tensor, leave its inputs unchanged, and stay within an \
             error of {} overall and {} for any element.",
            limits.overall, limits.worst
        );
        let weights = self.weights().join(", ");
        if !weights.is_empty() {
            rules += &format!(
                " To repack weights outside the timing, define prepare({weights}), and return what the kernel is to get \
                 in place of each."
            );
        }
        let paragraphs = [
            format!("# {}\n", self.call()) + &comment(&self.meaning()),
            comment(&rules),
            format!("# Check and time it with this, adding --device cpu if there is no GPU:\n#   {command}\n"),
        ];
        format!("{}\n{}", paragraphs.join("#\n"), self.code)
    }
}

fn comment(text: &str) -> String {
    let mut lines = vec![String::from("#")];
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LINE_CHARS => *line += &format!(" {word}"),
            _ => lines.push(format!("# {word}")),
        }
    }
    lines.join("\n") + "\n"
}
