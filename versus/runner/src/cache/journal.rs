//! The many small results of one program, in one entry of the cache.
//!
//! Each record is a line, `CHECKSUM KEY JSON`, that is appended as soon as it
//! is known. So an interrupted command loses nothing.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex};

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use super::{Cache, Key, key};

/// A longer value gets an entry of its own, and so stays out of memory.
const MOST_INLINE_BYTES: usize = 16 << 10;

pub struct Journal {
    cache: Arc<Cache>,
    key: Key,
    records: Mutex<HashMap<Key, String>>,
}

/// Two journals are alike if their programs are.
impl Hash for Journal {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key.hash(hasher);
    }
}

impl Journal {
    pub(crate) fn open(cache: &Arc<Cache>, key: Key) -> Self {
        let bytes = cache.read(key).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let records = text.lines().filter_map(|line| {
            let (checksum, record) = line.split_once(' ')?;
            let (key, json) = record.split_once(' ')?;
            (checksum.parse() == Ok(xxh3_64(record.as_bytes())))
                .then_some((key.parse().ok()?, json.to_owned()))
        });
        Self {
            cache: cache.clone(),
            key,
            records: Mutex::new(records.collect()),
        }
    }

    pub fn get<T: DeserializeOwned>(&self, question: Key) -> Option<T> {
        let inline = self
            .records
            .lock()
            .expect("no worker panics")
            .get(&question)
            .cloned();
        let json = inline
            .map(String::into_bytes)
            .or_else(|| self.cache.get(key((self, question))))?;
        serde_json::from_slice(&json).ok()
    }

    pub fn put(&self, question: Key, value: &impl Serialize) {
        let Ok(json) = serde_json::to_string(value) else { return };
        if json.len() > MOST_INLINE_BYTES {
            return self.cache.put(key((self, question)), json.as_bytes());
        }
        let record = format!("{question} {json}");
        // It begins with a line end, in case the one before was cut off.
        let line = format!("\n{} {record}", xxh3_64(record.as_bytes()));
        self.cache.append(self.key, line.as_bytes());
        self.records.lock().expect("no worker panics").insert(question, json);
    }
}

/// What `work` came to when this question was last asked, or else now.
pub fn recall<T: Serialize + DeserializeOwned>(
    journal: Option<&Journal>,
    question: impl Hash,
    work: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let Some(journal) = journal else { return work() };
    let question = key(question);
    journal.get(question).map_or_else(
        || work().inspect(|value| journal.put(question, value)),
        Ok,
    )
}
