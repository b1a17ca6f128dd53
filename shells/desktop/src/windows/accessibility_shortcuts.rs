//! Shift is Focus, but five taps of it open the Sticky Keys dialog, and eight seconds on the right
//! Shift open that of Filter Keys.

use std::ptr::from_mut;

use windows_sys::Win32::UI::Accessibility::{
    FILTERKEYS, SKF_HOTKEYACTIVE, SKF_STICKYKEYSON, STICKYKEYS,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    FKF_FILTERKEYSON, FKF_HOTKEYACTIVE, SPI_GETFILTERKEYS, SPI_GETSTICKYKEYS, SPI_SETFILTERKEYS,
    SPI_SETSTICKYKEYS, SystemParametersInfoW,
};

/// Disables those shortcuts until it is dropped. The user's profile is never written, so even
/// after a kill they return at the next logon.
pub(crate) struct ShortcutGuard {
    disabled_features: Vec<Feature>,
}

impl ShortcutGuard {
    pub fn new() -> Self {
        let mut disabled_features = vec![Feature::StickyKeys, Feature::FilterKeys];
        disabled_features.retain(|feature| feature.set_shortcut(false));
        Self { disabled_features }
    }
}

impl Drop for ShortcutGuard {
    fn drop(&mut self) {
        self.disabled_features.iter().for_each(|feature| _ = feature.set_shortcut(true));
    }
}

enum Feature {
    StickyKeys,
    FilterKeys,
}

impl Feature {
    /// Returns whether the setting changed. Someone who has the feature on keeps its shortcut,
    /// which is also how they turn it off.
    fn set_shortcut(&self, is_enabled: bool) -> bool {
        let update_flags = |flags: &mut u32, feature_flag: u32, shortcut_flag: u32| {
            let previous = *flags;
            if is_enabled {
                *flags |= shortcut_flag;
            } else if previous & feature_flag == 0 {
                *flags &= !shortcut_flag;
            }
            *flags != previous
        };
        // SAFETY: each action is given the structure that it expects, with `cbSize` set.
        unsafe {
            match self {
                Self::StickyKeys => {
                    let mut keys =
                        STICKYKEYS { cbSize: size_of::<STICKYKEYS>() as u32, ..Default::default() };
                    exchange_parameter(SPI_GETSTICKYKEYS, &mut keys)
                        && update_flags(&mut keys.dwFlags, SKF_STICKYKEYSON, SKF_HOTKEYACTIVE)
                        && exchange_parameter(SPI_SETSTICKYKEYS, &mut keys)
                }
                Self::FilterKeys => {
                    let mut keys =
                        FILTERKEYS { cbSize: size_of::<FILTERKEYS>() as u32, ..Default::default() };
                    exchange_parameter(SPI_GETFILTERKEYS, &mut keys)
                        && update_flags(&mut keys.dwFlags, FKF_FILTERKEYSON, FKF_HOTKEYACTIVE)
                        && exchange_parameter(SPI_SETFILTERKEYS, &mut keys)
                }
            }
        }
    }
}

/// Gets or sets a system parameter, and returns whether that succeeded.
///
/// # Safety
/// `T` must be the structure that `action` reads or writes.
unsafe fn exchange_parameter<T>(action: u32, value: &mut T) -> bool {
    // SAFETY: `value` is valid for its size, and the caller guarantees its type.
    unsafe { SystemParametersInfoW(action, size_of::<T>() as u32, from_mut(value).cast(), 0) != 0 }
}
