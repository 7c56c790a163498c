use super::*;
use crate::store::folder::DataFolder;
use crate::ui::theme::size;

#[test]
fn what_the_unseen_frame_made_is_still_to_be_uploaded() {
    let (ctx, home) = (Context::default(), tempfile::tempdir().unwrap());
    let folder = DataFolder::new(Some(home.path().into()));
    let options = Options {
        folder,
        file: None,
        seed: None,
        phones: None,
        language: crate::words::Language::best(["en"]),
        paced: false,
    };
    let _window = Window::rehearsed(&ctx, options, size::USUAL_WINDOW);
    crate::ui::Work::wait(&ctx, std::time::Duration::from_secs(40));
    let textures = ctx.tex_manager();
    let mut waiting = textures.write().take_delta();
    assert!(textures.read().num_allocated() > 1, "the glyphs, and some faces");
    for (id, _) in textures.read().allocated() {
        assert!(waiting.set[id][0].is_whole());
    }
    waiting.clear();
}
