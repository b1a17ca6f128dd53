//! Encodes state compactly, and refuses to decode it as anything other than what was encoded.

use serde::{Deserialize, Serialize};

use crate::layout_hash::hash_layout;

/// Why saved bytes cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RestoreError {
    /// A field, variant or type in the saved value has changed.
    #[error("it was saved by a version that lays out its data differently")]
    Layout,
    /// The mode's rules, or the order of their entries, have changed.
    #[error("the mode's rules have changed since it was saved")]
    Rules,
    /// It was saved during a kind of session that has no saved form.
    #[error("it was saved outside a ranked game")]
    Session,
}

/// Encodes `value` with a hash of its layout, for [`decode_state`].
pub fn encode_state<T: Serialize>(value: &T) -> Vec<u8> {
    postcard::to_vec(&(hash_layout(value).to_le_bytes(), value)).expect("state is plain data")
}

/// Decodes what [`encode_state`] gave, in this build or another.
pub fn decode_state<'a, T: Serialize + Deserialize<'a>>(
    bytes: &'a [u8],
) -> Result<T, RestoreError> {
    let (value, rest) = decode_state_prefix(bytes)?;
    rest.is_empty().then_some(value).ok_or(RestoreError::Layout)
}

/// As [`decode_state`], and returns the bytes that follow.
///
/// The encoding has no names or types, so bytes of another layout may well decode. But the value
/// then differs in a name or a type from the one that was encoded, and so has another layout hash.
pub(crate) fn decode_state_prefix<'a, T: Serialize + Deserialize<'a>>(
    bytes: &'a [u8],
) -> Result<(T, &'a [u8]), RestoreError> {
    let ((expected_hash, value), rest): (([u8; 8], T), _) =
        postcard::take_from_bytes(bytes).map_err(|_| RestoreError::Layout)?;
    let is_same_layout = hash_layout(&value).to_le_bytes() == expected_hash;
    is_same_layout.then_some((value, rest)).ok_or(RestoreError::Layout)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Declares `Ship` and `Life` as one build might have them.
    macro_rules! declare_version {
        ($name:ident { $($fields:tt)* } { $($variants:tt)* }) => {
            mod $name {
                #[derive(serde::Serialize, serde::Deserialize)]
                pub struct Ship { $($fields)* }
                #[derive(serde::Serialize, serde::Deserialize)]
                pub enum Life { $($variants)* }
            }
        };
    }

    declare_version!(saved { pub lives: u32, pub bombs: u32, pub life: Option<Life> } { Flying, Struck(u32), Lost(u32) });
    declare_version!(appended_variant { pub lives: u32, bombs: u32, life: Option<Box<Life>> } { Flying, Struck(u32), Lost(u32), Docked });
    declare_version!(unused_variant { pub lives: u32, bombs: u32, life: Option<Life> } { Flying(f32), Struck(u32) });
    declare_version!(swapped_fields { bombs: u32, lives: u32, life: Option<Life> } { Flying, Struck(u32), Lost(u32) });
    declare_version!(swapped_variants { lives: u32, bombs: u32, life: Option<Life> } { Flying, Lost(u32), Struck(u32) });
    declare_version!(signed_field { lives: i32, bombs: u32, life: Option<Life> } { Flying, Struck(u32), Lost(u32) });
    declare_version!(nested_type { lives: u32, bombs: u32, life: Option<Life> } { Flying, Struck(i32), Lost(u32) });
    declare_version!(added_field { lives: u32, bombs: u32, life: Option<Life>, power: u8 } { Flying, Struck(u32) });
    declare_version!(removed_field { lives: u32, life: Option<Life> } { Flying, Struck(u32) });

    fn convert_ship<T: Serialize + serde::de::DeserializeOwned>() -> Result<T, RestoreError> {
        let ship = saved::Ship { lives: 4, bombs: 0, life: Some(saved::Life::Struck(8)) };
        decode_state(&encode_state(&vec![ship])).map(|mut ships: Vec<T>| ships.remove(0))
    }

    #[test]
    fn changes_that_leave_the_saved_value_readable_are_accepted() {
        assert_eq!(convert_ship::<appended_variant::Ship>().unwrap().lives, 4);
        assert_eq!(convert_ship::<unused_variant::Ship>().unwrap().lives, 4);
    }

    #[test]
    fn changes_that_would_misread_it_are_refused() {
        let errors = [
            convert_ship::<swapped_fields::Ship>().err(),
            convert_ship::<swapped_variants::Ship>().err(),
            convert_ship::<signed_field::Ship>().err(),
            convert_ship::<nested_type::Ship>().err(),
            convert_ship::<added_field::Ship>().err(),
            convert_ship::<removed_field::Ship>().err(),
        ];
        assert_eq!(errors, [Some(RestoreError::Layout); 6]);
        let regrouped = decode_state::<([u8; 1], [u8; 2])>(&encode_state(&([1u8, 2], [3u8])));
        assert_eq!(regrouped, Err(RestoreError::Layout));
    }
}
