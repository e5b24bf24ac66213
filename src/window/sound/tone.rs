//! The tone, from which every sound is built, and the wave that it makes.

use std::f32::consts::TAU;

/// The seconds that a tone takes to reach its full volume. Any quicker would click.
const ATTACK_SECONDS: f32 = 0.005;

/// A sine wave or a band of noise, which swells quickly and dies away to nothing.
#[derive(Clone, Copy)]
pub(super) struct Tone {
    /// The seconds from the cue to the start of the tone.
    pub(super) start: f32,
    /// How long the tone lasts.
    pub(super) seconds: f32,
    /// The tone's greatest amplitude. Full scale is 1.
    pub(super) volume: f32,
    /// The tone's pitch.
    pub(super) hertz: f32,
    /// The width of the band of noise around that pitch, in hertz. It is 0 for a pure tone.
    pub(super) bandwidth: f32,
}

impl Tone {
    /// The wave's height, `time` seconds after the tone started.
    pub(super) fn sample_at(self, time: f32) -> f32 {
        if time <= 0.0 || time >= self.seconds {
            return 0.0;
        }
        let attack = (time / ATTACK_SECONDS).min(1.0);
        let decay = (1.0 - time / self.seconds).powi(3);
        let envelope = attack * decay;

        // Multiplying a sine wave by slowly changing noise spreads its pitch into a band. Adding
        // the pitch to the position gives each tone a different stretch of the noise.
        let is_pure = self.bandwidth == 0.0;
        let roughness = if is_pure { 1.0 } else { noise(time * self.bandwidth + self.hertz) };

        let sine = (TAU * self.hertz * time).sin();
        self.volume * envelope * roughness * sine
    }
}

/// A smooth curve between -1 and 1, which passes through a random height at each whole number.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "small, positive")]
fn noise(position: f32) -> f32 {
    let index = position as u32;
    let from = random_height(index);
    let to = random_height(index + 1);
    // This is the smoothstep curve, which leaves one height and reaches the next with no corner.
    let fraction = position.fract();
    from + (to - from) * fraction * fraction * (3.0 - 2.0 * fraction)
}

/// Hashes `index` to a number between -1 and 1. The two factors are common ones for mixing bits.
fn random_height(index: u32) -> f32 {
    let mut hash = index.wrapping_mul(0x9E37_79B9);
    hash ^= hash >> 15;
    hash = hash.wrapping_mul(0x85EB_CA6B);
    hash.cast_signed() as f32 / i32::MAX as f32
}
