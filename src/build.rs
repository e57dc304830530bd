//! Cargo's build script. It lists each scene's lessons, so that adding one is adding a file.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let output = env::var("OUT_DIR").map_err(io::Error::other)?;
    for scene in fs::read_dir("src/scenes")? {
        let scene = scene?;
        let folder = scene.path().join("lessons");
        if folder.is_dir() {
            println!("cargo::rerun-if-changed={}", folder.display());
            let name = format!("{}-lessons.rs", scene.file_name().display());
            fs::write(Path::new(&output).join(name), list_of(&folder)?)?;
        }
    }
    Ok(())
}

/// `10-free-fall.json` is the lesson `free-fall`. The number only gives the order.
fn list_of(folder: &Path) -> io::Result<String> {
    let files = fs::read_dir(folder)?.map(|file| file.map(|file| file.path()));
    let mut files = files.collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|ending| ending == "json"));
    files.sort();
    let mut list = String::from("&[");
    for file in files {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let name = stem.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let (name, text) = (name.trim_start_matches('-'), fs::read_to_string(&file)?);
        list += &format!("crate::runtime::Lesson {{ name: {name:?}, text: {text:?} }},");
    }
    Ok(list + "]")
}
