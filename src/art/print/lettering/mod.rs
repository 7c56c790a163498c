//! Turning text in any script into lines of glyphs, in the order in which they are seen.

mod fonts;
#[cfg(test)]
mod tests;
mod wrap;

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::Arc;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use krilla::text::{Font, GlyphId, KrillaGlyph};
use unicode_bidi::ParagraphBidiInfo;
use unicode_segmentation::UnicodeSegmentation;

pub use fonts::{FontFile, FontSearch};
use fonts::{Fonts, Typeface};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Weight {
    Plain,
    Bold,
}

/// Glyphs of one font and direction. Widths are for a font size of 1.
pub struct Run {
    pub font: Font,
    pub text: String,
    pub glyphs: Vec<KrillaGlyph>,
}

impl Run {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum()
    }
}

/// Runs from left to right.
pub struct ShapedLine {
    pub runs: Vec<Run>,
}

impl ShapedLine {
    pub fn width(&self) -> f32 {
        self.runs.iter().map(Run::width).sum()
    }
}

pub struct Lettering {
    fonts: Fonts,
    shaped: HashMap<(String, Weight), Arc<ShapedLine>>,
    lacking: BTreeSet<String>,
}

impl Lettering {
    pub fn new(search: FontSearch) -> Self {
        Self { fonts: Fonts::new(search), shaped: HashMap::new(), lacking: BTreeSet::new() }
    }

    /// The letters so far that no font had.
    pub fn lacking(&self) -> impl Iterator<Item = &String> {
        self.lacking.iter()
    }

    pub fn shape(&mut self, text: &str, weight: Weight) -> Arc<ShapedLine> {
        let key = (text.to_owned(), weight);
        if let Some(line) = self.shaped.get(&key) {
            return line.clone();
        }
        let mut runs = Vec::new();
        for (range, direction) in directions(text) {
            let text = &text[range];
            let mut stretches = self.by_font(text, weight);
            if direction == Direction::RightToLeft {
                stretches.reverse();
            }
            let shaped = stretches.into_iter().map(|(font, at)| run(&font, &text[at], direction));
            runs.extend(shaped.flatten());
        }
        self.shaped.entry(key).or_insert(Arc::new(ShapedLine { runs })).clone()
    }

    fn by_font(&mut self, text: &str, weight: Weight) -> Vec<(Arc<Typeface>, Range<usize>)> {
        let mut stretches: Vec<(Arc<Typeface>, Range<usize>)> = Vec::new();
        for (start, letter) in text.grapheme_indices(true) {
            let font = self.fonts.having(letter, weight).unwrap_or_else(|| {
                self.lacking.insert(letter.to_owned());
                self.fonts.built_in(weight)
            });
            let end = start + letter.len();
            match stretches.last_mut() {
                Some((last, range)) if Arc::ptr_eq(last, &font) => range.end = end,
                _ => stretches.push((font, start..end)),
            }
        }
        stretches
    }
}

/// The stretches of one direction, from left to right.
fn directions(text: &str) -> Vec<(Range<usize>, Direction)> {
    if text.is_empty() {
        return Vec::new();
    }
    let (levels, ranges) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let directed = |range: Range<usize>| match levels[range.start].is_rtl() {
        true => (range, Direction::RightToLeft),
        false => (range, Direction::LeftToRight),
    };
    ranges.into_iter().map(directed).collect()
}

fn run(typeface: &Typeface, text: &str, direction: Direction) -> Option<Run> {
    let mut shaped = Buffer::new();
    shaped.push_str(text);
    shaped.set_direction(direction);
    shaped.guess_segment_properties();
    harfrust::shape(&ShaperFont::new(&typeface.shaper), &mut shaped, ShapeOptions::new()).ok()?;
    let starts: BTreeSet<_> = shaped.glyph_infos().iter().map(|g| g.cluster as usize).collect();
    let em = |units: i32| units as f32 / typeface.font.units_per_em();
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(glyph, at)| {
        let start = glyph.cluster as usize;
        let end = starts.range(start + 1..).next().copied().unwrap_or(text.len());
        let (advance, right, up) = (em(at.x_advance), em(at.x_offset), em(at.y_offset));
        KrillaGlyph::new(GlyphId::new(glyph.glyph_id), advance, right, up, 0.0, start..end, None)
    });
    Some(Run { font: typeface.font.clone(), text: text.to_owned(), glyphs: glyphs.collect() })
}
