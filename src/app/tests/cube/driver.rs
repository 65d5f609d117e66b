//! What the cube scene's tests share.

use crate::app::cube::state::CubeState;
use crate::app::cube::{CubeAction, CubePlayer};
use crate::app::scene::Scene;
use crate::app::tests::harness::TestApp;
use crate::cube::Cube;
use crate::solve::Method;

pub(super) const SCRAMBLE: &str = "F2 D' B U2 L' F R2 D B2 U' L2 F' R U B' D2 L M";

impl TestApp {
    pub(super) fn solved_and_ready() -> TestApp {
        let mut app = TestApp::new(Scene::Cube);
        app.send(CubeAction::Open { text: Some(SCRAMBLE.into()), method: Some(Method::Cfop) });
        app.come_to_rest();
        app
    }

    pub(super) fn come_to_rest(&mut self) {
        self.until(0.3, |app| !app.get::<CubeState>().is_searching() && !app.get::<CubePlayer>().is_moving());
        self.settle();
    }

    pub(super) fn cube(&self) -> Cube {
        self.get::<CubePlayer>().cube()
    }
}

impl TestApp {
    /// Opens the list that shows `current`, and picks `wanted`.
    pub(super) fn pick(&mut self, current: &str, wanted: &str) {
        self.click(current);
        self.click(wanted);
    }

    pub(super) fn click_and_wait_for_search(&mut self, label: impl AsRef<str>) {
        self.click(label);
        self.until(0.0, |app| !app.get::<CubeState>().is_searching());
        self.settle();
    }
}
