//! The random choices of one measurement. All follow from one secret, which no Python process is told.

use kernelindex_core::base::digest::Digest;

pub struct Seeds {
    /// For the log.
    pub secret: u64,
    drawn: u64,
}

impl Seeds {
    pub fn new() -> Self {
        Self { secret: getrandom::u64().expect("the system has random numbers"), drawn: 0 }
    }

    /// 60 bits that tell nothing of the next.
    pub fn draw(&mut self) -> u64 {
        self.drawn += 1;
        let hash = Digest::of_bytes(format!("{} {}", self.secret, self.drawn).as_bytes()).hex();
        u64::from_str_radix(&hash[..15], 16).expect("a digest is hexadecimal")
    }
}
