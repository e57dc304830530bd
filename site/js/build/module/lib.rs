//! What `build.sh` links: the library with one scene's feature, and an allocator.

use gravity_toy as _;

/// 3 KB smaller than the standard one.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
