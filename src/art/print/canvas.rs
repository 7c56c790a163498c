//! A page to draw on, in millimetres from its top left corner.

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule};
use krilla::surface::Surface;

use super::layout::Paper;
use super::lettering::{Lettering, Weight};

const POINTS_PER_MM: f32 = 72.0 / 25.4;
const LINE_HEIGHT: f32 = 1.35;

#[derive(Clone, Copy)]
pub struct Colour(u32);

impl Colour {
    pub const INK: Self = Self(0x2b2230);
    pub const GREY: Self = Self(0x6b6470);
    pub const FAINT: Self = Self(0xc4c0c8);
    pub const WHITE: Self = Self(0xffffff);
    pub const CREAM: Self = Self(0xfdf6e9);
    pub const FELT: Self = Self(0x1d4b52);
    pub const GOLD: Self = Self(0xffc94d);
    pub const RED: Self = Self(0xe8604f);
    pub const BLUE: Self = Self(0x3f8fd6);
}

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn of(paper: Paper) -> Self {
        let (width, height) = paper.size();
        Self { x: 0.0, y: 0.0, width, height }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centred(self, width: f32, height: f32) -> Self {
        let (x, y) = (self.x + (self.width - width) / 2.0, self.y + (self.height - height) / 2.0);
        Self { x, y, width, height }
    }

    pub fn inset(self, by: f32) -> Self {
        self.centred(self.width - 2.0 * by, self.height - 2.0 * by)
    }

    /// Takes a strip off the top.
    pub fn take(&mut self, height: f32) -> Self {
        let strip = Self { height, ..*self };
        *self = Self { y: self.y + height, height: self.height - height, ..*self };
        strip
    }

    fn outline(self, radius: f32) -> Option<Path> {
        let (left, top, right, bottom) = (self.x, self.y, self.right(), self.bottom());
        let mut path = PathBuilder::new();
        path.move_to(left + radius, top);
        path.line_to(right - radius, top);
        path.quad_to(right, top, right, top + radius);
        path.line_to(right, bottom - radius);
        path.quad_to(right, bottom, right - radius, bottom);
        path.line_to(left + radius, bottom);
        path.quad_to(left, bottom, left, bottom - radius);
        path.line_to(left, top + radius);
        path.quad_to(left, top, left + radius, top);
        path.close();
        path.finish()
    }
}

#[derive(Clone, Copy)]
pub struct Style {
    /// The largest size. Text shrinks from it until it fits.
    size: f32,
    colour: Colour,
    weight: Weight,
    centred: bool,
}

impl Style {
    pub fn plain(size: f32, colour: Colour) -> Self {
        Self { size, colour, weight: Weight::Plain, centred: false }
    }

    pub fn bold(size: f32, colour: Colour) -> Self {
        Self { weight: Weight::Bold, ..Self::plain(size, colour) }
    }

    pub fn centred(self) -> Self {
        Self { centred: true, ..self }
    }
}

pub struct Canvas<'a> {
    surface: Surface<'a>,
    lettering: &'a mut Lettering,
}

impl Canvas<'_> {
    pub fn page(
        document: &mut Document,
        lettering: &mut Lettering,
        paper: Paper,
        draw: impl FnOnce(&mut Canvas),
    ) {
        let (width, height) = paper.size();
        let settings = PageSettings::from_wh(width * POINTS_PER_MM, height * POINTS_PER_MM);
        let mut page = document.start_page_with(settings.unwrap_or_default());
        let mut canvas = Canvas { surface: page.surface(), lettering };
        canvas.surface.push_transform(&Transform::from_scale(POINTS_PER_MM, POINTS_PER_MM));
        draw(&mut canvas);
        canvas.surface.pop();
    }

    pub fn fill(&mut self, area: Area, radius: f32, colour: Colour) {
        if let Some(path) = area.outline(radius) {
            self.dip(colour);
            self.surface.draw_path(&path);
        }
    }

    pub fn picture(&mut self, image: &Image, area: Area, radius: f32) {
        if let Some((clip, size)) = area.outline(radius).zip(Size::from_wh(area.width, area.height))
        {
            self.surface.push_clip_path(&clip, &FillRule::NonZero);
            self.surface.push_transform(&Transform::from_translate(area.x, area.y));
            self.surface.draw_image(image.clone(), size);
            self.surface.pop();
            self.surface.pop();
        }
    }

    /// Wraps and shrinks `text` to fit `area`, and returns the height that it took.
    pub fn write(&mut self, text: &str, area: Area, style: Style) -> f32 {
        let room = (area.width, area.height / LINE_HEIGHT);
        let (size, lines) = self.lettering.fit(text, style.weight, style.size, room);
        let height = lines.len() as f32 * size * LINE_HEIGHT;
        let mut y = size + if style.centred { area.centred(0.0, height).y } else { area.y };
        self.dip(style.colour);
        for line in lines {
            let line = self.lettering.shape(&line, style.weight);
            let mut x =
                if style.centred { area.centred(line.width() * size, 0.0).x } else { area.x };
            for run in &line.runs {
                let (start, font) = (Point::from_xy(x, y), run.font.clone());
                self.surface.draw_glyphs(start, &run.glyphs, font, &run.text, size, false);
                x += run.width() * size;
            }
            y += size * LINE_HEIGHT;
        }
        height
    }

    fn dip(&mut self, colour: Colour) {
        let [_, red, green, blue] = colour.0.to_be_bytes();
        let paint = rgb::Color::new(red, green, blue).into();
        self.surface.set_fill(Some(Fill { paint, ..Fill::default() }));
    }
}
