use super::*;

fn contrast(a: Color32, b: Color32) -> f32 {
    let light = |colour: Color32| {
        let linear = egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    (light(a) / light(b)).max(light(b) / light(a))
}

#[test]
fn text_meets_wcag_aa_on_every_ground() {
    let players = Colour::ALL.map(player);
    let mut pairs = vec![(INK_SOFT, CREAM), (TEXT, hovered(CONTROL))];
    for ground in [FELT, FELT_LIT, PANEL, WELL] {
        let texts = [TEXT, SOFT, GOLD, GOOD, BAD].into_iter().chain(players);
        pairs.extend(texts.map(|text| (text, ground)));
    }
    pairs.extend([TEXT, SOFT, GOLD, BAD].map(|text| (text, CONTROL)));
    let lights = [CREAM, GOLD, SILVER, BRONZE, GOOD, BAD].into_iter().chain(players);
    pairs.extend(lights.chain(Choice::ALL.map(answer)).map(|ground| (INK, ground)));
    pairs.extend(players.map(|ground| (TEXT, hollow(ground))));
    pairs.retain(|&(text, ground)| contrast(text, ground) < 4.5);
    assert_eq!(pairs, []);
}
