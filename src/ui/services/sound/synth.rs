//! The sounds themselves: a few struck notes each, like a wooden toy and a music box.

use std::f32::consts::TAU;

use super::Sound;

/// Samples a second, in one channel.
pub const RATE: u32 = 44_100;

/// Overtones, each as a multiple of the pitch and a share of the loudness.
type Timbre = &'static [(f32, f32)];
const WOOD: Timbre = &[(1.0, 0.6), (2.3, 0.28), (4.1, 0.12)];
const CHIME: Timbre = &[(1.0, 0.78), (2.0, 0.14), (4.0, 0.08)];

/// Times are in seconds.
struct Note {
    start: f32,
    length: f32,
    hertz: f32,
    loudness: f32,
    timbre: Timbre,
}

impl Note {
    fn knock(start: f32, hertz: f32, loudness: f32) -> Self {
        Self { start, length: 0.09, hertz, loudness, timbre: WOOD }
    }

    /// `semitones` above the C above middle C.
    fn chime(start: f32, semitones: i8, length: f32) -> Self {
        let hertz = 523.25 * (f32::from(semitones) / 12.0).exp2();
        Self { start, length, hertz, loudness: 0.15, timbre: CHIME }
    }

    /// It rises from silence and falls to silence, since any jump is heard as a click.
    fn at(&self, time: f32) -> f32 {
        const RISE: f32 = 0.003;
        let time = time - self.start;
        if !(0.0..self.length).contains(&time) {
            return 0.0;
        }
        let left = 1.0 - time / self.length;
        // High overtones die first, as they do in anything struck.
        let overtone = |&(multiple, share): &(f32, f32)| {
            share * left.powf(2.0 + 2.0 * multiple) * (TAU * self.hertz * multiple * time).sin()
        };
        self.loudness * (time / RISE).min(1.0) * self.timbre.iter().map(overtone).sum::<f32>()
    }
}

fn notes(sound: Sound) -> Vec<Note> {
    let chimes = |score: &[(f32, i8, f32)]| {
        score
            .iter()
            .map(|&(start, semitones, length)| Note::chime(start, semitones, length))
            .collect()
    };
    match sound {
        // The frame leaves its catch, and lands.
        Sound::Flip => vec![Note::knock(0.0, 520.0, 0.1), Note::knock(0.07, 310.0, 0.26)],
        Sound::Reveal => chimes(&[(0.0, 2, 0.5), (0.09, 7, 0.5), (0.18, 14, 0.9)]),
        Sound::Miss => chimes(&[(0.0, -3, 0.35), (0.18, -8, 0.7)]),
        Sound::Tick => vec![Note::knock(0.0, 660.0, 0.22)],
        Sound::Split => chimes(&[(0.0, 0, 0.4), (0.1, 4, 0.4), (0.2, 7, 0.4), (0.3, 12, 1.0)]),
        Sound::NearMiss => {
            chimes(&[(0.0, 0, 0.3), (0.22, -1, 0.3), (0.44, -2, 0.3), (0.66, -3, 0.8)])
        }
        Sound::Unanimous => {
            chimes(&[(0.0, -5, 0.2), (0.16, -5, 0.2), (0.32, -5, 0.2), (0.48, -12, 0.9)])
        }
        Sound::Win => chimes(&[
            (0.0, -5, 0.5),
            (0.12, 0, 0.5),
            (0.24, 4, 0.5),
            (0.36, 7, 0.6),
            (0.6, 4, 0.4),
            (0.72, 0, 1.5),
            (0.735, 7, 1.5),
            (0.75, 12, 1.6),
        ]),
    }
}

pub fn samples(sound: Sound) -> Vec<f32> {
    let notes = notes(sound);
    let seconds = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
    let sample = |index| notes.iter().map(|note| note.at(index as f32 / RATE as f32)).sum();
    (0..=(seconds * RATE as f32) as u32).map(sample).collect()
}

#[cfg(test)]
mod tests;
