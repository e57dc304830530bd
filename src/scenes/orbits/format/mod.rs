pub mod document;
pub mod import;
pub mod imported;
pub mod table;
pub mod version_1;
