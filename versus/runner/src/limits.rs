//! What a program may use, and when its time is up.

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub const MEGABYTE: u64 = 1 << 20;

/// Generous for any compiler, but an end to one that has lost its way.
pub const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory_bytes: 2 << 30 };

/// How far the system's count of processor time may lag.
const GRAIN: Duration =
    Duration::from_millis(if cfg!(windows) { 16 } else { 0 });

/// A program that gets less than one part in this many of a core is asleep. A
/// machine would need a load of as many on each core to starve one so.
const ASLEEP: u32 = 100;

#[derive(Clone, Copy, Hash, Serialize, Deserialize)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
}

impl Limits {
    /// As on a judge, the stack may take most of the memory. It stops short of
    /// all of it, so that endless recursion crashes as a stack overflow.
    pub fn stack_bytes(self) -> u64 {
        self.memory_bytes / 4 * 3
    }
}

/// Time since a program's start, by the clock and on the processor.
#[derive(Clone, Copy, Default)]
pub struct Elapsed {
    pub clock: Duration,
    pub processor: Duration,
    /// In waits that it asked for, and not for a turn on the processor.
    pub asleep: Duration,
}

impl Elapsed {
    /// The time that counts. A busy machine stretches the clock, and a
    /// runtime's helper threads add to the processor's, so it is the lesser.
    pub fn charged(self) -> Duration {
        self.clock.min(self.processor + self.asleep + GRAIN)
    }

    fn since(self, earlier: Self) -> Self {
        Self {
            clock: self.clock.saturating_sub(earlier.clock),
            processor: self.processor.saturating_sub(earlier.processor),
            asleep: self.asleep.saturating_sub(earlier.asleep),
        }
    }
}

/// Ends a program whose time is up, or which has long stood still.
pub struct Timer {
    limit: Duration,
    last_awake: Elapsed,
}

impl Timer {
    pub fn new(limit: Duration) -> Self {
        Self { limit, last_awake: Elapsed::default() }
    }

    /// The time that the program has taken, if that is too long.
    pub fn overrun(&mut self, now: Elapsed) -> Option<Duration> {
        let lately = now.since(self.last_awake);
        let longest_nap = self.limit.saturating_add(Duration::from_secs(1));
        if lately.processor > longest_nap / ASLEEP {
            self.last_awake = now;
        } else if lately.clock > longest_nap {
            return Some(now.clock);
        }
        (now.charged() > self.limit).then_some(now.charged())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The clock's second at which a program with a limit of 1 s is ended.
    fn ended_at(cores_used: f64) -> u64 {
        let mut timer = Timer::new(Duration::from_secs(1));
        let mut clocks = (0..).map(|tick| Duration::from_millis(tick * 10));
        let end = clocks.find(|&clock| {
            let processor = clock.mul_f64(cores_used);
            timer
                .overrun(Elapsed { clock, processor, asleep: Duration::ZERO })
                .is_some()
        });
        end.unwrap().as_secs_f64().round() as u64
    }

    #[test]
    fn neither_load_nor_threads_count_against_a_program_but_sleep_does() {
        assert_eq!([1.0, 4.0, 0.1, 0.001].map(ended_at), [1, 1, 10, 2]);
    }
}
