//! Loads the built library as a front end does, and plays it with pads.

mod built;
mod content;
mod front_end;
mod playing;
mod settings;
mod states;

use front_end::{B, DOWN, FrontEnd, RIGHT};

const MENU_SIZE: [u32; 2] = [1280, 720];
/// The built-in games' fields, in the order of the menu.
const FIELDS: [[u32; 2]; 5] = [[1024, 600], [224, 256], [960, 540], [800, 1000], [1600, 960]];

impl FrontEnd {
    /// Goes from the title to the page of the game at this place in the menu.
    fn choose(&mut self, game: usize) {
        self.tap(&[B]);
        self.tap(&vec![DOWN; game]);
        self.tap(&[B]);
    }

    /// Goes from the title into a game's arcade mode.
    fn play(&mut self, game: usize) {
        self.choose(game);
        self.tap(&[B]);
    }

    /// From the title, goes to Options and turns up the music.
    fn turn_up_the_music(&mut self) {
        self.tap(&[DOWN, B, RIGHT]);
    }
}
