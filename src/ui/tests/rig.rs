//! Shows one dialog or component as a screen of its own, for tests.

use std::cell::{RefCell, RefMut};
use std::ops::{Deref, DerefMut};
use std::path::Path;
use std::rc::Rc;

use super::driver::Driver;
use crate::ui::screens::prelude::*;

pub struct Rig<S> {
    driver: Driver,
    state: Rc<RefCell<S>>,
}

struct Stand<S>(Rc<RefCell<S>>, fn(&mut Ui, &mut S));

impl<S> Screen for Stand<S> {
    fn ui(&mut self, ui: &mut Ui, _: &mut App) {
        (self.1)(ui, &mut self.0.borrow_mut());
    }
}

impl<S: 'static> Rig<S> {
    pub fn new(state: S, show: fn(&mut Ui, &mut S)) -> Self {
        let (mut driver, state) = (Driver::new(), Rc::new(RefCell::new(state)));
        driver.app().open(Stand(state.clone(), show));
        driver.settle();
        Self { driver, state }
    }

    pub fn squeezed(self) -> Self {
        Self { driver: self.driver.squeezed(), ..self }
    }

    pub fn state(&self) -> RefMut<'_, S> {
        self.state.borrow_mut()
    }

    pub fn fill_path(&mut self, path: &Path) {
        self.fill("File or folder", path.to_str().unwrap());
    }
}

impl<S> Deref for Rig<S> {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        &self.driver
    }
}

impl<S> DerefMut for Rig<S> {
    fn deref_mut(&mut self) -> &mut Driver {
        &mut self.driver
    }
}
