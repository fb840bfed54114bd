//! Takes a compiler's work from the cache, where it has been done before.

use std::collections::BTreeMap;
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

use crate::cache::key;
use crate::context::BuildContext;
use crate::os;
use crate::supervisor::Program;

/// The complaint, if the source was refused.
pub type Compiled = Result<(), String>;

type Files = BTreeMap<PathBuf, Vec<u8>>;

impl BuildContext<'_> {
    /// Runs a compiler whose only effects are files in the folder.
    pub fn compile(&self, compiler: &Program) -> Result<Compiled> {
        self.compile_as(compiler, || Ok(compiler.clone()))
    }

    /// The same, by another command that comes to the same.
    pub fn compile_as(
        &self,
        compiler: &Program,
        other: impl FnOnce() -> Result<Program>,
    ) -> Result<Compiled> {
        // The kit has another name each time.
        let kit = self.kit();
        let words = compiler
            .words
            .iter()
            .map(|word| word.to_string_lossy().replace(&kit, ""));
        self.cached(Vec::from_iter(words), || {
            Ok(self.attempt(&other()?)?.map(drop))
        })
    }

    /// Does `work`, which is so described, or puts back the files that it made.
    pub fn cached(
        &self,
        description: impl Hash,
        work: impl FnOnce() -> Result<Compiled>,
    ) -> Result<Compiled> {
        let Some(cache) = &self.toolchain.cache else { return work() };
        let before = files(self.path());
        let key = key((description, self.surroundings(), &before));
        if let Some(compiled) =
            cache.get(key).and_then(|bytes| unpack(&bytes, self.path()))
        {
            return Ok(compiled);
        }
        let compiled = work()?;
        // A compiler that was killed, or short of room, may do better next time.
        let is_lasting = compiled.as_ref().err().is_none_or(|complaint| {
            complaint.lines().any(|line| line.contains(": error: "))
                && !complaint.contains("Permission denied")
                && !complaint.contains("collect2")
                && !complaint.contains("error while writing")
        });
        if is_lasting {
            let mut made = files(self.path());
            made.retain(|path, bytes| before.get(path) != Some(bytes));
            cache.put(key, &pack(&compiled, &made)?);
        }
        Ok(compiled)
    }
}

fn files(folder: &Path) -> Files {
    let entries = WalkDir::new(folder).into_iter().flatten();
    let read = entries.filter_map(|entry| {
        let path = entry.path();
        Some((path.strip_prefix(folder).ok()?.into(), fs::read(path).ok()?))
    });
    read.collect()
}

/// A line of JSON with the outcome and the files' lengths, and then the files.
fn pack(compiled: &Compiled, files: &Files) -> Result<Vec<u8>> {
    let lengths =
        Vec::from_iter(files.iter().map(|(path, bytes)| (path, bytes.len())));
    let mut packed = serde_json::to_vec(&(compiled, lengths))?;
    packed.push(b'\n');
    files.values().for_each(|bytes| packed.extend(bytes));
    Ok(packed)
}

fn unpack(packed: &[u8], folder: &Path) -> Option<Compiled> {
    let end = packed.iter().position(|&byte| byte == b'\n')?;
    let (compiled, lengths): (Compiled, Vec<(PathBuf, usize)>) =
        serde_json::from_slice(&packed[..end]).ok()?;
    let mut rest = &packed[end + 1..];
    for (name, length) in lengths {
        let path = folder.join(name);
        fs::create_dir_all(path.parent()?).ok()?;
        fs::write(&path, rest.split_off(..length)?).ok()?;
        os::make_executable(&path).ok()?;
    }
    Some(compiled)
}
