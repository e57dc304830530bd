pub mod aim;
pub mod forecast;
