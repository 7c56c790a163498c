use super::*;

#[test]
fn a_burst_of_one_sound_plays_once() {
    let (player, heard) = std::sync::mpsc::channel();
    let mut speaker = Speaker { player: Some(player), last: None };
    let now = Instant::now();
    for _ in 0..20 {
        speaker.play_at(Sound::Flip, now);
    }
    speaker.play_at(Sound::Flip, now + TOGETHER);
    speaker.play_at(Sound::Win, now + TOGETHER);
    assert_eq!(heard.try_iter().collect::<Vec<_>>(), [Sound::Flip, Sound::Flip, Sound::Win]);
}
