//! Keeps builds and runs on the disk, from one command to the next.
//!
//! Each entry is a file named by a hash of all that went into it, so none is
//! ever out of date. One that is missing, damaged or cannot be written only
//! costs its work again. Files appear whole, so processes may share the folder.

mod journal;

use std::fs::{self, File};
use std::hash::Hash;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::SystemTime;

pub use journal::{Journal, recall};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use tempfile::NamedTempFile;
use xxhash_rust::xxh3::{Xxh3, xxh3_128};

use crate::MEGABYTE;

pub const MOST_BYTES: u64 = 2048 * MEGABYTE;

/// It is trimmed whenever it has grown by one part in so many of its limit.
const TRIM_SHARE: u64 = 16;

/// Most of the bytes are long outputs, which even this makes a third as long.
const QUICKEST_COMPRESSION: u8 = 1;

/// The entries' folder, inside the one that is given. Nothing else is touched.
const ENTRIES: &str = "versus-entries";

pub type Key = u128;

pub fn key(parts: impl Hash) -> Key {
    let mut hasher = Xxh3::new();
    (env!("CARGO_PKG_VERSION"), parts).hash(&mut hasher);
    hasher.digest128()
}

pub struct Cache {
    folder: PathBuf,
    most_bytes: u64,
    /// Since it was last trimmed.
    written_bytes: AtomicU64,
}

impl Cache {
    /// `VERSUS_CACHE`, or else the system's place for caches.
    pub fn usual_folder() -> Option<PathBuf> {
        let chosen =
            std::env::var_os("VERSUS_CACHE").filter(|path| !path.is_empty());
        chosen
            .map(PathBuf::from)
            .or_else(|| Some(dirs::cache_dir()?.join("versus")))
    }

    pub fn open(folder: &Path, most_bytes: u64) -> io::Result<Self> {
        let folder = folder.join(ENTRIES);
        fs::create_dir_all(&folder)?;
        NamedTempFile::new_in(&folder)?;
        Ok(Self { folder, most_bytes, written_bytes: AtomicU64::new(0) })
    }

    pub(crate) fn get(&self, key: Key) -> Option<Vec<u8>> {
        let mut bytes = self.read(key)?;
        let checksum =
            bytes.split_off(bytes.len().checked_sub(size_of::<Key>())?);
        let is_whole = checksum == xxh3_128(&bytes).to_le_bytes();
        is_whole.then(|| decompress_to_vec_zlib(&bytes).ok())?
    }

    pub(crate) fn put(&self, key: Key, bytes: &[u8]) {
        let bytes = &compress_to_vec_zlib(bytes, QUICKEST_COMPRESSION);
        let _ = NamedTempFile::new_in(&self.folder).and_then(|mut file| {
            file.write_all(bytes)?;
            file.write_all(&xxh3_128(bytes).to_le_bytes())?;
            Ok(file.persist(self.path(key))?)
        });
        self.grew(bytes.len());
    }

    fn path(&self, key: Key) -> PathBuf {
        self.folder.join(format!("{key:032x}"))
    }

    /// An entry's bytes. It then counts as new.
    fn read(&self, key: Key) -> Option<Vec<u8>> {
        let mut file =
            File::options().read(true).write(true).open(self.path(key)).ok()?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).ok()?;
        let _ = file.set_modified(SystemTime::now());
        Some(bytes)
    }

    fn append(&self, key: Key, bytes: &[u8]) {
        let file =
            File::options().append(true).create(true).open(self.path(key));
        let _ = file.and_then(|mut file| file.write_all(bytes));
        self.grew(bytes.len());
    }

    fn grew(&self, bytes: usize) {
        let written = self.written_bytes.fetch_add(bytes as u64, Relaxed);
        if written > self.most_bytes / TRIM_SHARE {
            self.trim();
        }
    }

    /// Removes the large and long unused, until the rest fits. By age alone, an
    /// audit that does not fit would lose each entry just before it needs it.
    fn trim(&self) {
        if self.written_bytes.swap(0, Relaxed) == 0 {
            return;
        }
        let entries =
            fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut entries = Vec::from_iter(entries.filter_map(|entry| {
            let metadata = entry.metadata().ok()?;
            let age = metadata.modified().ok()?.elapsed().unwrap_or_default();
            let bytes = metadata.len();
            Some((age.as_millis() * u128::from(bytes), bytes, entry.path()))
        }));
        entries.sort();
        let mut kept_bytes = 0;
        for (_, bytes, path) in entries {
            kept_bytes += bytes;
            if kept_bytes > self.most_bytes {
                let _ = fs::remove_file(path);
            }
        }
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        self.trim();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::time::Duration;

    use super::*;

    /// Bytes that do not compress.
    fn noise(bytes: usize) -> Vec<u8> {
        (0..bytes).map(|at| key(at) as u8).collect()
    }

    fn put_long_ago(cache: &Cache, key: Key, bytes: usize, hours: u64) {
        cache.put(key, &noise(bytes));
        let file = File::options().write(true).open(cache.path(key)).unwrap();
        let then = SystemTime::now() - Duration::from_secs(hours * 3600);
        file.set_modified(then).unwrap();
    }

    #[test]
    fn the_longest_unused_entry_goes_first() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::open(folder.path(), 2500).unwrap();
        put_long_ago(&cache, 1, 1000, 2);
        put_long_ago(&cache, 2, 1000, 1);
        assert_eq!(cache.get(1), Some(noise(1000)));
        cache.put(3, &noise(1000));
        cache.trim();
        let kept = [1, 2, 3].map(|key| cache.get(key).is_some());
        assert_eq!(kept, [true, false, true]);
    }

    #[test]
    fn a_large_entry_goes_before_an_older_small_one() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::open(folder.path(), 2500).unwrap();
        put_long_ago(&cache, 1, 200, 2);
        put_long_ago(&cache, 2, 2000, 1);
        cache.put(3, &noise(1000));
        cache.trim();
        let kept = [1, 2, 3].map(|key| cache.get(key).is_some());
        assert_eq!(kept, [true, false, true]);
    }

    #[test]
    fn a_long_output_takes_little_room() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::open(folder.path(), 2500).unwrap();
        let output = b"-1\n".repeat(10_000);
        cache.put(1, &output);
        cache.trim();
        assert_eq!(cache.get(1), Some(output));
    }

    #[test]
    fn damage_loses_only_the_damaged_record() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Arc::new(Cache::open(folder.path(), MOST_BYTES).unwrap());
        let texts = ["first".into(), "second".into(), "long".repeat(10_000)];
        let journal = Journal::open(&cache, 1);
        texts
            .iter()
            .enumerate()
            .for_each(|(at, text)| journal.put(key(at), text));
        let all = || {
            let journal = Journal::open(&cache, 1);
            [0usize, 1, 2].map(|at| journal.get::<String>(key(at)))
        };
        assert_eq!(all(), texts.clone().map(Some));
        for entry in fs::read_dir(&cache.folder).unwrap().flatten() {
            let mut bytes = fs::read(entry.path()).unwrap();
            // In the word "first", or anywhere in the long text's own entry.
            let at = bytes.iter().position(|&byte| byte == b'r').unwrap_or(0);
            bytes[at] = b'?';
            fs::write(entry.path(), bytes).unwrap();
        }
        assert_eq!(all(), [None, Some(texts[1].clone()), None]);
    }
}
