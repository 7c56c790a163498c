//! Any number of tasks whose results are picked up together.

use crate::ui::services::task::Task;

pub struct Jobs<T>(Vec<Option<Task<T>>>);

impl<T> Default for Jobs<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Send + 'static> Jobs<T> {
    pub fn start(&mut self, ctx: &egui::Context, work: impl FnOnce() -> T + Send + 'static) {
        self.0.push(Some(Task::start(ctx, work)));
    }

    pub fn finished(&mut self) -> Vec<T> {
        let results = self.0.iter_mut().filter_map(Task::finished).collect();
        self.0.retain(Option::is_some);
        results
    }

    pub fn is_idle(&self) -> bool {
        self.0.is_empty()
    }
}
