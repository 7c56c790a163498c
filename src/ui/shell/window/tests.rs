use std::path::Path;

use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::*;

#[test]
fn a_backup_that_is_opened_beside_another_window_is_named_and_waits_for_it() {
    let home = tempfile::TempDir::new().unwrap();
    let first = Lock::take(&home.path().join("window")).unwrap();
    let backup = Path::new("saves/backup-v1.parlour-backup");
    let options = Options::isolated(home.path(), Some(backup));
    let mut second = Harness::builder().build_eframe(|made| Window::new(&made.egui_ctx, options));
    second.get_by_label_contains("“backup-v1.parlour-backup” can be opened here");
    drop(first);
    second.get_by_label("Try again").click();
    second.run_steps(8);
    second.get_by_label("Restore this backup?");
}
