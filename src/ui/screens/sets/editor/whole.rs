//! A whole photo on screen, to cut cards from.

use std::sync::Arc;

use egui::{ColorImage, Context, TextureFilter, TextureHandle, TextureOptions};
use image::RgbImage;

use crate::art::photo;
use crate::faces::crop::{Crop, Extent};
use crate::faces::photo::{Photo, PhotoId};
use crate::store::error::FileError;
use crate::store::sets::SetFolder;
use crate::store::sets::delivery::Delivery;

/// Every graphics card takes a texture of this size.
const SHOWN_SIDE: u32 = 2048;

pub struct Whole {
    pixels: Arc<RgbImage>,
    pub texture: TextureHandle,
    /// Its name in the set's folder, if it is there.
    pub id: Option<PhotoId>,
}

impl Whole {
    /// Not for the UI thread.
    pub fn new(ctx: &Context, pixels: RgbImage, id: Option<PhotoId>) -> Self {
        let shown = photo::at_most(&pixels, SHOWN_SIDE);
        let image = ColorImage::from_rgb([shown.width() as usize, shown.height() as usize], &shown);
        let smooth = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        Self {
            texture: ctx.load_texture("whole photo", image, smooth),
            pixels: Arc::new(pixels),
            id,
        }
    }

    /// Where the whole photo is gone or was never shared, the card is all there is.
    pub fn read(ctx: &Context, folder: &SetFolder, photo: &Photo) -> Option<Self> {
        let id = photo.cut_from.map(|cut| cut.whole);
        match id.and_then(|id| folder.picture(id)) {
            Some(pixels) => Some(Self::new(ctx, pixels, id)),
            None => Some(Self::new(ctx, folder.picture(photo.card)?, None)),
        }
    }

    pub fn pixels(&self) -> &RgbImage {
        &self.pixels
    }

    pub fn extent(&self) -> Extent {
        photo::extent(&self.pixels)
    }

    /// The job of storing a card for each crop.
    pub fn cutter(
        &self,
        folder: &SetFolder,
        crops: Vec<Crop>,
    ) -> impl FnOnce() -> Result<Vec<Photo>, FileError> + Send + use<> {
        let (folder, pixels, id) = (folder.clone(), Arc::clone(&self.pixels), self.id);
        move || {
            let delivery = Delivery::to(&folder);
            let photos = delivery.cut(&pixels, id, &crops)?;
            delivery.keep();
            Ok(photos)
        }
    }
}
