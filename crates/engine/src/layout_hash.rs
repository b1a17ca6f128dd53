//! Hashes a value's layout: the name of each field and variant in it, and the type of each
//! primitive, in order. Type names and the primitives' values do not count.

use std::fmt::Error;

use serde::{Serialize, Serializer, ser};

/// The same on every platform.
pub(crate) fn hash_layout<T: Serialize>(value: &T) -> u64 {
    let mut hasher = LayoutHasher(0);
    // An error comes from a custom `Serialize`, and fails the encoding too.
    _ = value.serialize(&mut hasher);
    hasher.0
}

struct LayoutHasher(u64);

impl LayoutHasher {
    /// Run-ahead hashes every bullet on every frame, so this is one multiplication.
    #[inline]
    fn add_token(&mut self, token: u64) {
        self.0 = (self.0.rotate_left(26) ^ token).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    #[inline]
    fn add_name(&mut self, name: &str) {
        self.add_token(hash_name(name));
    }
}

/// FNV-1a, which the compiler can fold to a constant.
#[inline]
const fn hash_name(name: &str) -> u64 {
    let (mut hash, mut bytes) = (0xcbf2_9ce4_8422_2325_u64, name.as_bytes());
    while let [byte, rest @ ..] = bytes {
        (hash, bytes) = ((hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3), rest);
    }
    hash
}

/// Implements a method that adds its own name and any variant's, and then evaluates `$result`.
macro_rules! hash_calls {
    (|$hasher:ident| -> $output:ty { $result:expr } $($method:ident($($argument:tt: $type:ty),*) $(+ $variant:ident)?),*) => {$(
        #[inline]
        fn $method(self, $($argument: $type),*) -> Result<$output, Error> {
            let $hasher = self;
            $hasher.add_token(const { hash_name(stringify!($method)) });
            $($hasher.add_name($variant);)?
            Ok($result)
        }
    )*};
}

type Name = &'static str;

/// Implements serde's compound traits for the hasher.
macro_rules! hash_compounds {
    ($($trait:ident: $($method:ident($($name:ident)?)),*;)*) => {
        $(impl ser::$trait for &mut LayoutHasher {
            type Ok = ();
            type Error = Error;
            $(
                #[inline]
                fn $method<T: Serialize + ?Sized>(&mut self, $($name: Name,)? value: &T) -> Result<(), Error> {
                    $(self.add_name($name);)?
                    value.serialize(&mut **self)
                }
            )*
            hash_calls!(|hasher| -> () { () } end());
        })*
    };
}

hash_compounds! {
    SerializeStruct: serialize_field(name);
    SerializeStructVariant: serialize_field(name);
    SerializeTuple: serialize_element();
    SerializeTupleStruct: serialize_field();
    SerializeTupleVariant: serialize_field();
    SerializeSeq: serialize_element();
    SerializeMap: serialize_key(), serialize_value();
}

impl Serializer for &mut LayoutHasher {
    type Error = Error;
    type Ok = ();
    type SerializeMap = Self;
    type SerializeSeq = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;

    hash_calls! {
        |hasher| -> () { () }
        serialize_u8(_: u8), serialize_u16(_: u16), serialize_u32(_: u32), serialize_u64(_: u64),
        serialize_i8(_: i8), serialize_i16(_: i16), serialize_i32(_: i32), serialize_i64(_: i64),
        serialize_u128(_: u128), serialize_i128(_: i128), serialize_f32(_: f32),
        serialize_f64(_: f64), serialize_bool(_: bool), serialize_char(_: char),
        serialize_str(_: &str), serialize_bytes(_: &[u8]), serialize_none(), serialize_unit(),
        serialize_unit_struct(_: Name),
        serialize_unit_variant(_: Name, _: u32, variant: Name) + variant
    }

    hash_calls! {
        |hasher| -> Self { hasher }
        serialize_seq(_: Option<usize>), serialize_map(_: Option<usize>), serialize_tuple(_: usize),
        serialize_struct(_: Name, _: usize), serialize_tuple_struct(_: Name, _: usize),
        serialize_tuple_variant(_: Name, _: u32, variant: Name, _: usize) + variant,
        serialize_struct_variant(_: Name, _: u32, variant: Name, _: usize) + variant
    }

    #[inline]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Error> {
        self.serialize_newtype_variant("Option", 1, "Some", value)
    }

    /// A newtype is encoded as its contents are.
    #[inline]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        _: Name,
        value: &T,
    ) -> Result<(), Error> {
        value.serialize(self)
    }

    #[inline]
    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        variant: Name,
        value: &T,
    ) -> Result<(), Error> {
        self.add_name(variant);
        value.serialize(self)
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}
