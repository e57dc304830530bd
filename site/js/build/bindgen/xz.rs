//! `xz <level>` compresses its input, so that the build needs no such program on the machine.

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use std::io;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let level = std::env::args().nth(1).ok_or("usage: xz <level>")?;
    let mut options = XzOptions::with_preset(level.parse()?);
    options.check_type = CheckType::Crc32;
    // The reader allocates the whole dictionary, and no module is larger than this.
    options.lzma_options.dict_size = 2 << 20;
    // WebAssembly's instructions are not aligned.
    options.lzma_options.pb = 0;
    let mut writer = XzWriter::new(io::stdout().lock(), options)?;
    io::copy(&mut io::stdin().lock(), &mut writer)?;
    Ok(io::Write::flush(&mut writer.finish()?)?)
}
