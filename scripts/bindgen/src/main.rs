//! `bindgen MODULE FOLDER` writes lab.js and lab_bg.wasm there, for a page with no modules.

fn main() -> anyhow::Result<()> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        anyhow::bail!("give a module and a folder")
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.remove_name_section(true).remove_producers_section(true);
    bindgen.input_path(module).out_name("lab").no_modules(true)?.generate(folder)
}
