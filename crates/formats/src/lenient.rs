//! JSON as people type it: `"3"` or `3.0` for 3, `"TRUE"` or `1` for true, `2048` for a name, and `Title` for `title`.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IntoDeserializer, MapAccess, SeqAccess, Unexpected, Visitor};

use crate::tiled::{parse_bool, plain_word};

/// Wraps a deserializer, and in turn each part of one. It goes by the type that is asked for, so it does nothing for
/// what serde reads without one: flattened fields, untagged enums and `Value`s.
pub(crate) struct Lenient<T>(pub T);

#[derive(Clone, Copy)]
enum Wanted {
    Number,
    Flag,
    Text,
    Fields(&'static [&'static str]),
    Other,
}

/// A visitor, or the map that it is given.
struct Wanting<T>(T, Wanted);

macro_rules! forward {
    ($($method:ident($($name:ident: $type:ty),*))* => $wanted:expr, $to:ident) => {$(
        fn $method<V: Visitor<'de>>(self, $($name: $type,)* visitor: V) -> Result<V::Value, D::Error> {
            self.0.$to(Wanting(visitor, $wanted))
        }
    )*};
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Lenient<D> {
    type Error = D::Error;

    forward!(deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64() deserialize_i8() deserialize_i16()
        deserialize_i32() deserialize_i64() deserialize_f32() deserialize_f64() => Wanted::Number, deserialize_any);
    forward!(deserialize_bool() => Wanted::Flag, deserialize_any);
    forward!(deserialize_str() deserialize_string() => Wanted::Text, deserialize_any);
    forward!(deserialize_option() => Wanted::Other, deserialize_option);
    forward!(deserialize_any() deserialize_char() deserialize_bytes() deserialize_byte_buf() deserialize_unit()
        deserialize_unit_struct(_name: &'static str) deserialize_seq() deserialize_tuple(_length: usize)
        deserialize_tuple_struct(_name: &'static str, _length: usize) deserialize_map() deserialize_identifier()
        => Wanted::Other, deserialize_any);

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_ignored_any(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &'static str, visitor: V) -> Result<V::Value, D::Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_any(Wanting(visitor, Wanted::Fields(fields)))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        // Our enums are plain words.
        let word: String = serde::Deserialize::deserialize(self)?;
        let known = variants.iter().find(|variant| variant.eq_ignore_ascii_case(word.trim()));
        visitor.visit_enum(known.map_or(&*word, |variant| variant).into_deserializer())
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Wanting<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Wanted::Fields(_) = self.1 { f.write_str("fields in { }") } else { self.0.expecting(f) }
    }

    fn visit_bool<E: Error>(self, flag: bool) -> Result<V::Value, E> {
        if let Wanted::Text = self.1 { self.0.visit_string(flag.to_string()) } else { self.0.visit_bool(flag) }
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<V::Value, E> {
        match self.1 {
            Wanted::Flag if number <= 1 => self.0.visit_bool(number == 1),
            Wanted::Text => self.0.visit_string(number.to_string()),
            _ => self.0.visit_u64(number),
        }
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<V::Value, E> {
        self.0.visit_i64(number)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<V::Value, E> {
        // Past this, a float may not be the number that was typed.
        let is_whole = number.fract() == 0.0 && number.abs() < 9e15;
        match self.1 {
            Wanted::Number if is_whole => self.0.visit_i64(number as i64),
            _ => self.0.visit_f64(number),
        }
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<V::Value, E> {
        match self.1 {
            Wanted::Number => match (text.trim().parse(), text.trim().parse::<f64>()) {
                (Ok(whole), _) => self.visit_u64(whole),
                (_, Ok(number)) if number.is_finite() => self.visit_f64(number),
                _ => Err(E::invalid_type(Unexpected::Str(text), &"a number")),
            },
            Wanted::Flag => self
                .0
                .visit_bool(parse_bool(text).ok_or_else(|| E::invalid_type(Unexpected::Str(text), &"true or false"))?),
            _ => self.0.visit_str(text),
        }
    }

    fn visit_unit<E: Error>(self) -> Result<V::Value, E> {
        self.0.visit_unit()
    }

    fn visit_none<E: Error>(self) -> Result<V::Value, E> {
        self.0.visit_none()
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<V::Value, D::Error> {
        self.0.visit_some(Lenient(inner))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<V::Value, A::Error> {
        self.0.visit_seq(Lenient(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<V::Value, A::Error> {
        self.0.visit_map(Wanting(entries, self.1))
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Lenient<S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, inner: D) -> Result<S::Value, D::Error> {
        self.0.deserialize(Lenient(inner))
    }
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Lenient<A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error> {
        self.0.next_element_seed(Lenient(seed))
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Wanting<A> {
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error> {
        let Wanted::Fields(fields) = self.1 else { return self.0.next_key_seed(seed) };
        let Some(typed) = self.0.next_key::<String>()? else { return Ok(None) };
        let meant = if fields.contains(&&*typed) { None } else { Some(plain_word(&typed)) };
        seed.deserialize(meant.filter(|it| fields.contains(&&**it)).unwrap_or(typed).into_deserializer()).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        self.0.next_value_seed(Lenient(seed))
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    #[derive(Debug, PartialEq, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        name: String,
        is_on: Option<bool>,
        sizes: Vec<(u8, i32, f64)>,
    }

    fn read(text: &str) -> Result<Sample, String> {
        crate::json::parse(Path::new("a.json"), text, "sample").map_err(|problem| problem.to_string())
    }

    #[test]
    fn values_and_names_are_taken_however_they_are_typed() {
        let sample = Sample { name: "2048".into(), is_on: Some(true), sizes: vec![(3, -4, 0.5)] };
        assert_eq!(read(r#"{"Name": 2048, "isOn": "TRUE", "SIZES": [[" 3", -4.0, "0.5"]]}"#), Ok(sample));
    }

    #[test]
    fn what_would_have_to_be_guessed_is_refused_with_its_place() {
        for sizes in [r#""256", 0, 0"#, "1.5, 0, 0", r#"1, "1,000", 0"#, r#"1, 1, "NaN""#] {
            let message = read(&format!("{{\"name\": \"\",\n\"sizes\": [[{sizes}]]}}")).unwrap_err();
            assert!(message.starts_with("a.json, line 2, column "), "{message}");
        }
        assert!(read(r#"{"name": "a", "NAME": "b", "sizes": []}"#).unwrap_err().contains("duplicate field"));
    }
}
