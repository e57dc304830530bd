//! `bindgen <wasm> <folder> <name>` writes a module's JavaScript bindings.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, wasm, folder, name] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen <wasm> <folder> <name>".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
