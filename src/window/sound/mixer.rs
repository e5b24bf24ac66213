//! Adding up the tones that overlap.

use std::time::Duration;

use super::notes::{Cue, Tone};

/// No sample is louder than this, however many tones pile up. Full scale is 1.
const LOUDEST: f32 = 0.45;

pub(super) struct Mixer {
    samples_per_second: u32,
    /// Seconds since the stream began.
    now: f64,
    /// Each tone, with the time at which it is struck.
    tones: Vec<(f64, Tone)>,
    quiet_from: f64,
}

impl Mixer {
    pub(super) const fn new(samples_per_second: u32) -> Self {
        Self { samples_per_second, now: 0.0, tones: Vec::new(), quiet_from: 0.0 }
    }

    pub(super) fn add(&mut self, cue: Cue, gain: f32, delay: Duration) {
        self.tones.retain(|(struck, tone)| self.now < struck + f64::from(tone.seconds));
        if cue == Cue::Silence {
            self.tones.retain(|(struck, _)| *struck < self.now + 0.15);
        }
        for mut tone in cue.tones() {
            tone.volume *= gain;
            let struck = self.now + delay.as_secs_f64() + f64::from(tone.start);
            self.quiet_from = self.quiet_from.max(struck + f64::from(tone.seconds));
            self.tones.push((struck, tone));
        }
    }

    pub(super) fn is_quiet_for(&self, seconds: f64) -> bool {
        self.now >= self.quiet_from + seconds
    }

    #[expect(clippy::cast_possible_truncation, reason = "a tone lasts about a second")]
    pub(super) fn next_sample(&mut self) -> f32 {
        let sum: f32 =
            self.tones.iter().map(|(struck, tone)| tone.at((self.now - struck) as f32)).sum();
        self.now += f64::from(self.samples_per_second).recip();
        LOUDEST * (sum / LOUDEST).tanh()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Lane;

    const RATE: u32 = 48_000;

    /// The cues, `gap_ms` apart, until all is quiet.
    fn record(cues: &[Cue], gap_ms: u32) -> Vec<f32> {
        let mut mixer = Mixer::new(RATE);
        let mut samples = Vec::new();
        for cue in cues {
            mixer.add(*cue, 1.0, Duration::ZERO);
            samples.extend((0..RATE / 1000 * gap_ms).map(|_| mixer.next_sample()));
        }
        while !mixer.is_quiet_for(0.2) {
            samples.push(mixer.next_sample());
        }
        samples
    }

    fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
        samples.into_iter().map(f32::abs).fold(0.0, f32::max)
    }

    #[test]
    fn an_upper_step_is_a_fifth_above_a_lower_one() {
        let waves_in_a_fifth_of_a_second = Lane::BOTH.map(|lane| {
            let samples = record(&[Cue::Step(lane)], 0);
            samples[..9600].windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count()
        });
        assert_eq!(waves_in_a_fifth_of_a_second, [157, 105]);
    }

    #[test]
    fn every_cue_is_short_and_modest_and_starts_and_ends_in_silence() {
        let win = |perfect| Cue::Win { path: "UDD".parse().unwrap(), perfect };
        for (cue, seconds) in [
            (Cue::Step(Lane::Lower), 0.6),
            (Cue::Creak, 0.5),
            (Cue::Fall, 1.4),
            (win(false), 3.0),
            (win(true), 3.0),
        ] {
            let samples = record(&[cue], 0);
            assert!((samples.len() as f32) < seconds * RATE as f32, "{cue:?}");
            assert!((0.07..0.33).contains(&peak(samples.clone())), "{cue:?}");
            let ends = [&samples[..4], &samples[samples.len() - 4800..]].concat();
            assert!(peak(ends) < 0.003, "{cue:?}");
        }
    }

    /// The strength of one pitch in the 50 ms from `start` seconds.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a few seconds")]
    fn strength(samples: &[f32], start: f32, hertz: f32) -> f32 {
        let part = samples[(start * RATE as f32) as usize..][..2400].iter().enumerate();
        let (sine, cosine) = part.fold((0.0, 0.0), |(sine, cosine), (index, sample)| {
            let angle = std::f32::consts::TAU * hertz * index as f32 / RATE as f32;
            (sine + sample * angle.sin(), cosine + sample * angle.cos())
        });
        f32::hypot(sine, cosine) / 1200.0
    }

    #[test]
    fn a_crash_is_noise_across_the_treble() {
        let samples = record(&[Cue::Fall], 0);
        let strengths =
            (20..80_u8).map(|hundreds| strength(&samples, 0.1, 100.0 * f32::from(hundreds)));
        let filled = strengths.filter(|strength| *strength > 0.001).count();
        assert!(filled > 45, "{filled} of 60");
    }

    #[test]
    fn a_win_plays_the_path_in_time_with_its_light() {
        use crate::window::board::{LANDING, tune_time};
        let path = "UDDUUDUD";
        let samples = record(&[Cue::Win { path: path.parse().unwrap(), perfect: false }], 0);
        let heard = (0..8_u8).map(|column| {
            let [upper, lower] = [784.0, 523.0]
                .map(|hertz| strength(&samples, tune_time(column.into(), 8) - LANDING, hertz));
            if upper > lower { 'U' } else { 'D' }
        });
        assert_eq!(heard.collect::<String>(), path);
    }

    #[test]
    fn a_new_attempt_cuts_the_last_tune_short() {
        let win = Cue::Win { path: "UDDUUDUD".parse().unwrap(), perfect: true };
        let samples = record(&[win, Cue::Silence], 500);
        assert!(peak(samples[RATE as usize..].to_vec()) < 0.001);
    }

    #[test]
    fn fast_steps_overlap_without_clipping_or_clicks() {
        let steps = Lane::BOTH.map(Cue::Step).repeat(10);
        assert!(peak(record(&steps, 0)) <= LOUDEST);
        let samples = record(&steps, 37);
        assert!(peak(samples.windows(2).map(|pair| pair[1] - pair[0])) < 0.06);
    }
}
