//! Reading a stranger's JSON in about as much memory as the file has.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{DeserializeOwned, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::draw::roster::MAX_COINS;
use crate::support::text::excerpt;

/// One more than a warning shows, so that it can say that there are more.
const MAX_UNKNOWN_FIELDS: usize = 11;

/// The value, and the names of the first fields that it has no place for. Their contents are skipped.
pub(in crate::draw) fn read<T: DeserializeOwned>(json: &str) -> serde_json::Result<(T, Vec<String>)> {
    let (mut reader, mut unknown) = (serde_json::Deserializer::from_str(json), Vec::new());
    let value = serde_ignored::deserialize(&mut reader, |path| {
        if unknown.len() < MAX_UNKNOWN_FIELDS {
            // The question mark stands for an optional value on the way.
            unknown.push(excerpt(&path.to_string()).replace("?.", ""));
        }
    })?;
    reader.end()?;
    Ok((value, unknown))
}

/// A list that is refused as soon as it has more items than a draw has coins.
pub(in crate::draw) fn bounded<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    reader: D,
) -> Result<Vec<T>, D::Error> {
    struct Items<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Items<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
            let mut items = Vec::new();
            while let Some(item) = list.next_element()? {
                if items.len() == MAX_COINS {
                    return Err(A::Error::custom(t!("receipt.long_list", limit = MAX_COINS)));
                }
                items.push(item);
            }
            Ok(items)
        }
    }

    reader.deserialize_seq(Items(PhantomData))
}
