//! Every sound, worked out from sines and noise.

use std::f32::consts::{PI, TAU};

use rand_core::Rng;

pub const SAMPLE_RATE: u32 = 48_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// Two coins meeting.
    Clink,
    /// A coin coming down on others.
    Jingle,
    /// A fifth of a second of a motor, which joins up with the next.
    Motor,
    Whoosh,
    Thump,
    /// An A at 880 Hz.
    Beep,
    /// A C at 523 Hz, as of a bell.
    Chime,
    /// The same C, as of a brass section.
    Brass,
    /// A layer of the cube coming to rest.
    Click,
}

impl Sound {
    pub const ALL: [Sound; 9] = {
        use Sound::*;
        [Clink, Jingle, Motor, Whoosh, Thump, Beep, Chime, Brass, Click]
    };

    /// Its loudest sample is 1 or -1.
    pub fn samples(self) -> Vec<f32> {
        const C: f32 = 523.25;
        // A thin disc's overtones are not multiples of its lowest.
        const COIN: [Partial; 4] =
            [(2950.0, 1.0, 42.0), (5100.0, 0.7, 55.0), (6870.0, 0.45, 70.0), (9200.0, 0.2, 95.0)];
        let mut noise = Noise::new();
        let samples = match self {
            Sound::Clink => over(0.12, |t| ring(&COIN, t) + noise.below(9000.0) * (-900.0 * t).exp()),
            Sound::Jingle => over(0.34, |t| {
                let bounces = [(0.0, 1.0), (0.07, 0.55), (0.118, 0.35), (0.15, 0.2)];
                let bounce = |&(at, size): &(f32, f32)| size * ring(&COIN, (t - at) * 0.8);
                bounces.iter().map(bounce).sum::<f32>() + 2.0 * noise.below(1500.0) * (-160.0 * t).exp()
            }),
            Sound::Motor => over(0.2, |t| {
                let hum = ring(&[(110.0, 0.5, 0.0), (220.0, 0.3, 0.0), (330.0, 0.12, 0.0)], t);
                (hum + 4.0 * noise.below(420.0)) * (PI * t / 0.2).sin().powi(2)
            }),
            Sound::Whoosh => over(0.6, |t| {
                let swell = (PI * t / 0.6).sin().powi(2);
                noise.below(300.0 + 2200.0 * swell) * swell
            }),
            Sound::Thump => over(0.3, |t| {
                let falling_pitch = TAU * (62.0 * t + 3.4 * (1.0 - (-32.0 * t).exp()));
                falling_pitch.sin() * (-15.0 * t).exp() + 1.5 * noise.below(900.0) * (-45.0 * t).exp()
            }),
            Sound::Beep => over(0.22, |t| ring(&[(880.0, 1.0, 13.0), (1760.0, 0.2, 22.0)], t)),
            Sound::Chime => {
                over(0.8, |t| ring(&[(C, 1.0, 5.5), (2.0 * C, 0.45, 8.0), (4.16 * C, 0.16, 16.0)], t))
            }
            Sound::Brass => over(0.6, |t| {
                let brightness = 0.45 + 0.3 * (-7.0 * t).exp();
                let harmonic = |n: i32| {
                    let pair = [0.997, 1.003].map(|detuned| (TAU * C * detuned * n as f32 * t).sin());
                    (pair[0] + pair[1]) * brightness.powi(n)
                };
                (1..8).map(harmonic).sum::<f32>() * (t / 0.015).min(1.0) * (-4.5 * t).exp()
            }),
            Sound::Click => over(0.05, |t| {
                ring(&[(640.0, 0.7, 130.0), (1480.0, 0.5, 190.0)], t)
                    + 2.0 * noise.below(3200.0) * (-260.0 * t).exp()
            }),
        };
        let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        samples.into_iter().map(|sample| sample / peak).collect()
    }
}

/// A frequency, its size, and how fast it dies away, per second.
type Partial = (f32, f32, f32);

/// Silent before time 0.
fn ring(partials: &[Partial], t: f32) -> f32 {
    let t = t.max(0.0);
    partials.iter().map(|&(hertz, size, decay)| size * (TAU * hertz * t).sin() * (-decay * t).exp()).sum()
}

/// The end is faded out, or it would click.
fn over(seconds: f32, mut wave: impl FnMut(f32) -> f32) -> Vec<f32> {
    let times = (0..(seconds * SAMPLE_RATE as f32) as u32).map(|sample| sample as f32 / SAMPLE_RATE as f32);
    times.map(|t| wave(t) * ((seconds - t) / (0.15 * seconds)).min(1.0)).collect()
}

/// The same every time, so that one draw gives one track.
struct Noise {
    stream: Box<dyn Rng>,
    levels: [f32; 2],
}

impl Noise {
    fn new() -> Noise {
        Noise { stream: Box::new(crate::draw::decoration("noise")), levels: [0.0; 2] }
    }

    fn below(&mut self, hertz: f32) -> f32 {
        let white = self.stream.next_u32() as f32 / u32::MAX as f32 * 2.0 - 1.0;
        let share = 1.0 - (-TAU * hertz / SAMPLE_RATE as f32).exp();
        self.levels[0] += (white - self.levels[0]) * share;
        self.levels[1] += (self.levels[0] - self.levels[1]) * share;
        self.levels[1]
    }
}
