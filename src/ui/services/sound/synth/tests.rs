use super::*;

#[test]
fn every_sound_is_soft_short_and_free_of_clicks() {
    let tunes = [Sound::Reveal, Sound::Miss, Sound::Split, Sound::NearMiss, Sound::Unanimous]
        .map(|it| (it, 1.5));
    for (sound, longest) in
        [(Sound::Flip, 0.2), (Sound::Tick, 0.2), (Sound::Win, 3.0)].into_iter().chain(tunes)
    {
        let samples = samples(sound);
        let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        assert!((0.1..0.5).contains(&peak), "{sound:?} peaks at {peak}");
        assert!(samples.len() as f32 <= longest * RATE as f32, "{sound:?}");
        assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 1e-4, "{sound:?}");
        assert!(samples.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.08), "{sound:?}");
    }
}
