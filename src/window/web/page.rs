//! The functions of `page`, in assets/web/page.js, which says what each does.

use wasm_bindgen::prelude::*;

/// Takes a file's name and size, and later its text too; says whether to go on and read that.
pub type FileHandler = Closure<dyn FnMut(String, f64, Option<String>) -> bool>;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    pub fn canvas() -> JsValue;
    pub fn language() -> String;
    pub fn address() -> String;
    pub fn now() -> f64;
    #[wasm_bindgen(js_name = frameTime)]
    pub fn frame_time() -> f64;
    pub fn paint(pixels: &[u8], width: u32, height: u32, regions: &[i32]);
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
    #[wasm_bindgen(js_name = setAddress)]
    pub fn set_address(address: &str);
    pub fn describe(language: &str, heading: &str, caption: &str, notice: &str);
    pub fn link(address: &str) -> String;
    pub fn copy(text: &str) -> bool;
    pub fn log(rows: &str);
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(js_name = onFile)]
    pub fn on_file(handler: &FileHandler);
    pub fn fail(cause: &str);
}
