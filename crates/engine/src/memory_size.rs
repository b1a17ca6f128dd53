//! Measures the memory that a clone of a value occupies, through its `Serialize` implementation,
//! so that a game needs no code for it.
//!
//! An encoded length would not do: integers encode to as little as an eighth of their size, and
//! padding and `None` to almost nothing.

use std::fmt;

use serde::{Serialize, Serializer, ser};

/// The bytes that a clone of `value` occupies, inline and on the heap. It does not allocate.
/// Padding in a collection's elements, and fields that serde skips, may be missed.
pub(crate) fn measure_bytes<T: Serialize + ?Sized>(value: &T) -> usize {
    let mut counter = ByteCounter::default();
    // An error comes from a custom `Serialize`, and leaves the count so far.
    _ = counter.add_field(value);
    counter.inline_bytes + counter.heap_bytes
}

/// Measures one value. Each field and element has a counter of its own.
#[derive(Default)]
struct ByteCounter {
    inline_bytes: usize,
    /// What its fields and elements own on the heap.
    heap_bytes: usize,
    /// If it is a collection: serde passes elements by reference, which hides their type's size.
    /// The largest element stands in for that.
    element_count: usize,
    max_element_bytes: usize,
}

type Outcome = Result<(), fmt::Error>;

macro_rules! count_primitives {
    ($($method:ident($type:ty)),*) => {$(
        #[inline]
        fn $method(self, _: $type) -> Outcome {
            self.inline_bytes += size_of::<$type>();
            Ok(())
        }
    )*};
}

macro_rules! begin_compounds {
    ($($method:ident($($type:ty),*)),*) => {$(
        #[inline]
        fn $method(self, $(_: $type),*) -> Result<Self, fmt::Error> {
            Ok(self)
        }
    )*};
}

macro_rules! count_fields {
    ($($method:ident($($type:ty),*)),*) => {$(
        #[inline]
        fn $method<T: Serialize + ?Sized>(self, $(_: $type,)* value: &T) -> Outcome {
            self.add_field(value)
        }
    )*};
}

impl Serializer for &mut ByteCounter {
    type Ok = ();
    type Error = fmt::Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    count_primitives! {
        serialize_bool(bool), serialize_char(char), serialize_f32(f32), serialize_f64(f64),
        serialize_i8(i8), serialize_i16(i16), serialize_i32(i32), serialize_i64(i64),
        serialize_u8(u8), serialize_u16(u16), serialize_u32(u32), serialize_u64(u64),
        serialize_i128(i128), serialize_u128(u128)
    }

    begin_compounds! {
        serialize_seq(Option<usize>), serialize_map(Option<usize>), serialize_tuple(usize),
        serialize_struct(&'static str, usize), serialize_tuple_struct(&'static str, usize),
        serialize_tuple_variant(&'static str, u32, &'static str, usize),
        serialize_struct_variant(&'static str, u32, &'static str, usize)
    }

    count_fields! {
        serialize_some(), serialize_newtype_struct(&'static str),
        serialize_newtype_variant(&'static str, u32, &'static str)
    }

    fn serialize_str(self, text: &str) -> Outcome {
        self.serialize_bytes(text.as_bytes())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Outcome {
        self.inline_bytes = size_of::<Vec<u8>>();
        self.heap_bytes += bytes.len();
        Ok(())
    }

    fn serialize_none(self) -> Outcome {
        Ok(())
    }

    fn serialize_unit(self) -> Outcome {
        Ok(())
    }

    fn serialize_unit_struct(self, _: &'static str) -> Outcome {
        Ok(())
    }

    fn serialize_unit_variant(self, _: &'static str, _: u32, _: &'static str) -> Outcome {
        Ok(())
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

impl ByteCounter {
    /// Adds what `value` owns on the heap, and returns its inline size.
    #[inline]
    fn add_part<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<usize, fmt::Error> {
        let mut part = Self::default();
        value.serialize(&mut part)?;
        self.heap_bytes += part.heap_bytes + part.element_count * part.max_element_bytes;
        Ok(part.inline_bytes)
    }

    #[inline]
    fn add_field<T: Serialize + ?Sized>(&mut self, value: &T) -> Outcome {
        // A field's parts add up to more than its size when it is boxed.
        self.inline_bytes += self.add_part(value)?.max(size_of_val(value));
        Ok(())
    }

    #[inline]
    fn add_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Outcome {
        self.max_element_bytes = self.add_part(value)?.max(self.max_element_bytes);
        self.element_count += 1;
        self.inline_bytes = size_of::<Vec<u8>>();
        Ok(())
    }
}

/// Implements each of serde's compound traits, with the method that counts its parts.
macro_rules! impl_compounds {
    ($($trait:ident { $($method:ident($($type:ty)?) => $add:ident),* })*) => {$(
        impl ser::$trait for &mut ByteCounter {
            type Ok = ();
            type Error = fmt::Error;
            $(
                #[inline]
                fn $method<T: Serialize + ?Sized>(&mut self, $(_: $type,)? value: &T) -> Outcome {
                    self.$add(value)
                }
            )*
            fn end(self) -> Outcome {
                Ok(())
            }
        }
    )*};
}

impl_compounds! {
    SerializeSeq { serialize_element() => add_element }
    SerializeMap { serialize_key() => add_element, serialize_value() => add_element }
    SerializeTuple { serialize_element() => add_field }
    SerializeTupleStruct { serialize_field() => add_field }
    SerializeTupleVariant { serialize_field() => add_field }
    SerializeStruct { serialize_field(&'static str) => add_field }
    SerializeStructVariant { serialize_field(&'static str) => add_field }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_count_at_their_size_in_memory() {
        const VEC_BYTES: usize = size_of::<Vec<u8>>();
        assert_eq!(measure_bytes(&vec![vec![0u8; 10]; 3]), 4 * VEC_BYTES + 30);
        assert_eq!(measure_bytes(&vec![(None::<u64>, 0u64); 10]), VEC_BYTES + 240);
        assert_eq!(measure_bytes(&vec![None, None, Some([0u32; 5])]), VEC_BYTES + 60);
        assert_eq!(measure_bytes(&String::from("four")), VEC_BYTES + 4);
        assert_eq!(measure_bytes(&Box::new([0u64; 32])), 256);
    }
}
