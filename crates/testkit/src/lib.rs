//! Plays games in tests.
//!
//! ```text
//! let mut game = trial::<Intercept>("intercept/classic").set("laser.most", 1).start();
//! game.hold(Buttons::FIRE, 30);
//! assert_eq!(game.all("laser").len(), 1, "holding fire shoots once");
//!
//! standard_checks!(classic, trial::<Intercept>("intercept/classic"));
//! ```

pub mod checks;
mod golden;
mod play;
mod trial;

pub use golden::compare_with_golden;
pub use play::Play;
pub use trial::{Trial, content, trial};

/// Gives a mode the [`checks`] that every game must pass, as a module of tests.
///
/// The golden screenshot is `tests/golden/NAME.png` in the calling crate. Run the tests with
/// `FERROCADE_BLESS=1` to write it, and look at it before committing.
#[macro_export]
macro_rules! standard_checks {
    ($name:ident, $trial:expr) => {
        $crate::standard_checks!(@tests $name, $trial,
            same_input_gives_same_checksums,
            saving_and_restoring_changes_nothing,
            drawing_changes_nothing,
            random_input_never_panics,
            steady_play_does_not_allocate
        );
    };
    (@tests $name:ident, $trial:expr, $($check:ident),*) => {
        mod $name {
            use super::*;
            $(
                #[test]
                fn $check() {
                    $crate::checks::$check(&$trial).unwrap();
                }
            )*
            #[test]
            fn screenshot_is_golden() {
                let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/", stringify!($name), ".png");
                $crate::checks::screenshot_is_golden(&$trial, path.as_ref()).unwrap();
            }
        }
    };
}
