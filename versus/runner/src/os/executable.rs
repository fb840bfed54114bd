//! Sets the stack of a program for Windows, which reads it from the file.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// Places in a PE32+ file, from Microsoft's "PE Format": of the offset of its
/// signature, and of `SizeOfStackReserve` after that signature.
const SIGNATURE_OFFSET: u64 = 0x3c;
const STACK_RESERVE: u64 = 4 + 20 + 72;

/// The optional header follows the signature and the file header, and begins
/// with this in a file for 64 bits.
const MAGIC: (usize, [u8; 2]) = (4 + 20, [0x0b, 0x02]);

/// Does nothing to a file of any other kind.
pub fn reserve_stack(executable: &Path, bytes: u64) -> io::Result<()> {
    let mut file = File::options().read(true).write(true).open(executable)?;
    let (mut offset, mut headers) = ([0; 4], [0; MAGIC.0 + 2]);
    file.seek(SeekFrom::Start(SIGNATURE_OFFSET))?;
    file.read_exact(&mut offset)?;
    let signature = u64::from(u32::from_le_bytes(offset));
    file.seek(SeekFrom::Start(signature))?;
    file.read_exact(&mut headers)?;
    if headers.starts_with(b"PE\0\0") && headers.ends_with(&MAGIC.1) {
        file.seek(SeekFrom::Start(signature + STACK_RESERVE))?;
        file.write_all(&bytes.to_le_bytes())?;
    }
    Ok(())
}
