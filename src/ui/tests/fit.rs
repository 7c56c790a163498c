//! Looks over what was drawn for anything that is cut off or lies on something else.

use egui::epaint::{ClippedShape, Shape};
use egui::{Rect, Vec2};

use super::driver::Driver;
use crate::store::settings::TextSize;
use crate::ui::theme::{colour, size};
use crate::words::{Language, stretch};

#[derive(Clone)]
struct Drawn {
    words: String,
    name: String,
    whole: Rect,
    shown: Rect,
    is_elided: bool,
    is_shortened: bool,
}

impl Driver {
    /// From now on, messages are 40% longer, in the smallest window and at the largest text.
    pub fn squeezed(mut self) -> Self {
        stretch::begin();
        self.harness.set_size(size::SMALLEST_WINDOW / self.harness.ctx.zoom_factor());
        self.app().settings.text_size = TextSize::Largest;
        self.harness.run_steps(3);
        self.settle();
        self
    }

    #[track_caller]
    pub fn check_fit(&mut self) {
        let faults = self.misfits();
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    /// Once it is squeezed, those of every language too.
    pub fn misfits(&mut self) -> Vec<String> {
        let mut faults = self.misfits_as_worded();
        if stretch::end() {
            // Only what users typed ends in "…", so no language may have more of those.
            let mut in_english = None;
            for language in Language::all() {
                self.app().settings.language = Some(language.tag.into());
                self.harness.run_steps(2);
                let mut found = self.misfits_as_worded();
                let texts = self.drawn_texts();
                let english = in_english.get_or_insert_with(|| texts.clone());
                let is_ours = |it: &&Drawn| english.iter().all(|same| same.words != it.words);
                let elided = Vec::from_iter(texts.iter().filter(|it| it.is_elided).filter(is_ours));
                if elided.len() > english.iter().filter(|it| it.is_elided).count() {
                    found.extend(elided.iter().map(|it| format!("{} is shortened", it.name)));
                }
                faults.extend(found.into_iter().map(|fault| format!("{}: {fault}", language.tag)));
            }
            self.app().settings.language = None;
            stretch::begin();
            self.harness.run_steps(2);
            self.settle();
        }
        faults
    }

    fn misfits_as_worded(&mut self) -> Vec<String> {
        self.settle();
        let controls = self.drawn_controls();
        assert!(!controls.is_empty());
        let window = self.harness.ctx.content_rect();
        [faults(&controls, window), faults(&self.drawn_texts(), window)].concat()
    }

    /// Those of the top dialog, if one is open.
    fn drawn_controls(&self) -> Vec<Drawn> {
        let ctx = &self.harness.ctx;
        let widgets = ctx.viewport(|viewport| viewport.prev_pass.widgets.clone());
        let layers =
            widgets.layers().filter(|(layer, _)| ctx.memory(|it| it.allows_interaction(**layer)));
        let all = layers.flat_map(|(_, widgets)| widgets);
        let controls = all.filter(|it| it.sense.is_focusable() && it.sense.senses_click());
        let drawn = controls.map(|it| Drawn {
            words: String::new(),
            name: format!("the control at {}", it.rect),
            whole: it.rect,
            shown: it.interact_rect,
            is_elided: false,
            is_shortened: false,
        });
        drawn.collect()
    }

    fn drawn_texts(&self) -> Vec<Drawn> {
        let (mut texts, window) = (Vec::new(), self.harness.ctx.content_rect());
        for ClippedShape { clip_rect, shape, .. } in &self.harness.output().shapes {
            match shape {
                // A dialog hides all that was drawn before it.
                Shape::Rect(veil) if veil.fill == colour::VEIL && veil.rect == window => {
                    texts.clear();
                }
                // So does the field in which a card's name is typed.
                Shape::Rect(field) if field.fill == colour::FOCUS => {
                    texts.retain(|it: &Drawn| !field.rect.contains_rect(it.whole));
                }
                // Cards in a fan lie on one another by design.
                Shape::Text(text) if text.angle == 0.0 && !text.galley.text().trim().is_empty() => {
                    let whole = text.visual_bounding_rect();
                    texts.push(Drawn {
                        words: text.galley.text().into(),
                        name: format!("{:?} at {whole}", text.galley.text()),
                        whole,
                        shown: whole.intersect(*clip_rect),
                        is_elided: text.galley.elided,
                        // What a user typed may end in "…". Our own words may not.
                        is_shortened: text.galley.elided
                            && text.galley.text().to_lowercase().contains(stretch::MARK),
                    });
                }
                _ => {}
            }
        }
        texts
    }
}

fn faults(drawn: &[Drawn], window: Rect) -> Vec<String> {
    const SLACK: Vec2 = Vec2::splat(0.6);
    let mut faults = Vec::new();
    let in_sight: Vec<_> = drawn.iter().filter(|it| it.shown.is_positive()).collect();
    for (at, it) in in_sight.iter().enumerate() {
        // A list may scroll something out of sight above or below, but never to the side.
        let is_clipped = it.shown.width() < it.whole.width() - 1.0
            || (it.whole.bottom() > window.bottom() && it.shown.bottom() >= window.bottom());
        if is_clipped || it.is_shortened || !window.expand(1.0).contains_rect(it.shown) {
            faults.push(format!("{} is cut off", it.name));
        }
        for other in &in_sight[..at] {
            if other.shown.shrink2(SLACK).intersect(it.shown.shrink2(SLACK)).is_positive() {
                faults.push(format!("{} lies on {}", it.name, other.name));
            }
        }
    }
    faults
}
